package org.stoadb.engine.aggregate.function;

import java.util.Arrays;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** AND, OR or XOR over integers or booleans. */
final class BitFold implements Accumulator {
    enum Operator {
        AND,
        OR,
        XOR
    }

    private final Operator operator;
    private long[] bits = {};

    BitFold(Operator operator) {
        this.operator = operator;
    }

    @Override
    public void resize(int capacity) {
        int before = bits.length;
        bits = Arrays.copyOf(bits, capacity);
        Arrays.fill(bits, before, capacity, operator == Operator.AND ? -1 : 0);
    }

    @Override
    public void add(Vector[] arguments, Groups groups) {
        long[] values = ((LongVector) arguments[0]).values();
        for (int i = 0; i < groups.rowCount(); i++) {
            fold(groups.ids()[i], values[i]);
        }
    }

    @Override
    public void merge(Accumulator other, int[] otherGroups, int[] groups, int count) {
        for (int i = 0; i < count; i++) {
            fold(groups[i], ((BitFold) other).bits[otherGroups[i]]);
        }
    }

    private void fold(int group, long value) {
        bits[group] = switch (operator) {
            case AND -> bits[group] & value;
            case OR -> bits[group] | value;
            case XOR -> bits[group] ^ value;
        };
    }

    @Override
    public void finish(int firstGroup, int count, Vector target) {
        target.reset(count);
        System.arraycopy(bits, firstGroup, ((LongVector) target).values(), 0, count);
    }

    @Override
    public long retainedBytes() {
        return 8L * bits.length;
    }
}
