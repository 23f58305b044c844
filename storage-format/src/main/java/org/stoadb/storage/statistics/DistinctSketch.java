package org.stoadb.storage.statistics;

import com.dynatrace.hash4j.distinctcount.UltraLogLog;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An immutable estimate of how many values differ, with a standard error of about 3.5%. */
public final class DistinctSketch {
    private static final int PRECISION = 9;
    private static final int REGISTERS = 1 << PRECISION;

    public static final DistinctSketch EMPTY = new DistinctSketch(newCounter());

    private final UltraLogLog counter;

    /** Computed when first asked for, since planning asks often. Threads that race only repeat the work. */
    private volatile long estimate = -1;

    DistinctSketch(UltraLogLog counter) {
        this.counter = counter;
    }

    static UltraLogLog newCounter() {
        return UltraLogLog.create(PRECISION);
    }

    public long estimate() {
        if (estimate < 0) {
            estimate = Math.round(counter.getDistinctCountEstimate());
        }
        return estimate;
    }

    /** The sketch of both sets of values together. */
    public DistinctSketch merge(DistinctSketch other) {
        return new DistinctSketch(UltraLogLog.merge(counter, other.counter));
    }

    int serializedBytes() {
        return Short.BYTES + Math.min(3 * usedRegisters(), REGISTERS);
    }

    /** Few values leave most registers empty, and then only the others are written. */
    void write(ByteBuffer out) {
        byte[] registers = counter.getState();
        int used = usedRegisters();
        out.putShort((short) used);
        if (isDense(used)) {
            out.put(registers);
            return;
        }
        for (int i = 0; i < REGISTERS; i++) {
            if (registers[i] != 0) {
                out.putShort((short) i).put(registers[i]);
            }
        }
    }

    static DistinctSketch read(ByteBuffer in) {
        byte[] registers = new byte[REGISTERS];
        int used = in.getShort();
        if (isDense(used)) {
            in.get(registers);
        } else {
            for (int i = 0; i < used; i++) {
                registers[in.getShort()] = in.get();
            }
        }
        return new DistinctSketch(UltraLogLog.wrap(registers));
    }

    private static boolean isDense(int usedRegisters) {
        return 3 * usedRegisters >= REGISTERS;
    }

    private int usedRegisters() {
        int used = 0;
        for (byte register : counter.getState()) {
            used += register == 0 ? 0 : 1;
        }
        return used;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DistinctSketch that && Arrays.equals(counter.getState(), that.counter.getState());
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(counter.getState());
    }

    @Override
    public String toString() {
        return "about " + estimate();
    }
}
