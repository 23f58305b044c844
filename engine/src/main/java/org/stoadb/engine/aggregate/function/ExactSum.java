package org.stoadb.engine.aggregate.function;

import java.math.BigInteger;
import java.util.Arrays;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.type.DataType;
import org.stoadb.type.Int128;
import org.stoadb.vector.Int128Vector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** Sums integers and decimals as {@code carries * 2^64 + sums}, with carries allocated only once a long overflows. */
final class ExactSum implements Sum {
    private static final BigInteger LIMIT = BigInteger.TEN.pow(DataType.MAX_PRECISION);
    private static final Int128 ABOVE_MAX = Int128.of(LIMIT);
    private static final Int128 BELOW_MIN = Int128.of(LIMIT.negate());

    /** No batch of values below this size overflows a long. */
    private static final long SMALL = 1L << 48;

    private final DataType resultType;
    private final double unit;
    private long[] sums = {};
    private long[] carries = {};
    private long[] lanes = {};

    ExactSum(DataType resultType) {
        this.resultType = resultType;
        this.unit = Math.pow(10, resultType.scale());
    }

    @Override
    public void resize(int capacity) {
        sums = Arrays.copyOf(sums, capacity);
    }

    @Override
    public void add(Vector[] arguments, Groups groups) {
        if (arguments[0] instanceof Int128Vector wide) {
            add(wide.lows(), groups);
            long[] highs = wide.highs();
            for (int i = 0; highs != null && i < groups.rowCount(); i++) {
                carry(groups.ids()[i], highs[i] - (wide.lows()[i] >> 63));
            }
        } else {
            add(((LongVector) arguments[0]).values(), groups);
        }
    }

    private void add(long[] values, Groups groups) {
        if (groups.groupCount() == 1) {
            addToOneGroup(values, groups.rowCount());
        } else if (!groups.fitLanes() || !addInLanes(values, groups)) {
            addToGroups(values, groups.ids(), groups.rowCount());
        }
    }

    /** Returns false, having added nothing, if the values are so large that a lane might overflow. */
    private boolean addInLanes(long[] values, Groups groups) {
        int[] slots = groups.lanes();
        if (lanes.length == 0) {
            lanes = new long[Groups.LANE_SLOTS];
        }
        int usedSlots = groups.groupCount() * Groups.LANES;
        Arrays.fill(lanes, 0, usedSlots, 0);
        long magnitudes = sumLanes(values, slots, groups.rowCount(), lanes);
        if (magnitudes < 0 || magnitudes >= 2 * SMALL) {
            return false;
        }
        for (int slot = 0; slot < usedSlots; slot++) {
            addTo(slot / Groups.LANES, lanes[slot]);
        }
        return true;
    }

    /** Returns the bits of all the values, each raised by {@link #SMALL}. */
    private static long sumLanes(long[] values, int[] slots, int count, long[] lanes) {
        long magnitudes = 0;
        for (int i = 0; i < count; i++) {
            long value = values[i];
            lanes[slots[i] & (lanes.length - 1)] += value;
            magnitudes |= value + SMALL;
        }
        return magnitudes;
    }

    /** The halves of a batch's values cannot overflow, so the loop needs no check. */
    private void addToOneGroup(long[] values, int count) {
        long highHalves = 0;
        long lowHalves = 0;
        for (int i = 0; i < count; i++) {
            highHalves += values[i] >> 32;
            lowHalves += values[i] & 0xFFFF_FFFFL;
        }
        addTo(0, lowHalves);
        addTo(0, highHalves << 32);
        carry(0, (highHalves >> 32) - ((highHalves << 32) >> 63));
    }

    private void addToGroups(long[] values, int[] ids, int count) {
        for (int i = 0; i < count; i++) {
            addTo(ids[i], values[i]);
        }
    }

    private void addTo(int group, long value) {
        long before = sums[group];
        long after = before + value;
        sums[group] = after;
        if (((before ^ after) & (value ^ after)) < 0) {
            carry(group, Long.signum(value));
        }
    }

    private void carry(int group, long amount) {
        if (amount != 0) {
            if (carries.length < sums.length) {
                carries = Arrays.copyOf(carries, sums.length);
            }
            try {
                carries[group] = Math.addExact(carries[group], amount);
            } catch (ArithmeticException e) {
                throw overflow();
            }
        }
    }

    private long carryOf(int group) {
        return group < carries.length ? carries[group] : 0;
    }

    @Override
    public void merge(Accumulator other, int[] otherGroups, int[] groups, int count) {
        ExactSum that = (ExactSum) other;
        for (int i = 0; i < count; i++) {
            carry(groups[i], that.carryOf(otherGroups[i]));
            addTo(groups[i], that.sums[otherGroups[i]]);
        }
    }

    @Override
    public void finish(int firstGroup, int count, Vector target) {
        target.reset(count);
        long[] lows = target instanceof Int128Vector wide ? wide.lows() : ((LongVector) target).values();
        System.arraycopy(sums, firstGroup, lows, 0, count);
        for (int group = firstGroup; group < Math.min(firstGroup + count, carries.length); group++) {
            if (carries[group] != 0) {
                Int128 total = total(group);
                if (!(target instanceof Int128Vector wide)
                        || total.compareTo(ABOVE_MAX) >= 0
                        || total.compareTo(BELOW_MIN) <= 0) {
                    throw overflow();
                }
                wide.set(group - firstGroup, total);
            }
        }
    }

    @Override
    public double dividedBy(int group, long count) {
        double total = carryOf(group) == 0
                ? (double) sums[group]
                : total(group).toBigInteger().doubleValue();
        return total / (count * unit);
    }

    private Int128 total(int group) {
        return new Int128(carries[group] + (sums[group] >> 63), sums[group]);
    }

    private StoaException overflow() {
        return SqlState.OUT_OF_RANGE.error(
                "overflow: a sum does not fit " + resultType + "; cast the values to DOUBLE");
    }

    @Override
    public long retainedBytes() {
        return 8L * sums.length + 8L * carries.length;
    }
}
