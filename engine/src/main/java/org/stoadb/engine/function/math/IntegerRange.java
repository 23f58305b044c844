package org.stoadb.engine.function.math;

import static org.stoadb.type.DataType.BIGINT;

import org.stoadb.engine.value.Decimals;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.type.DataType;

/** The values of an integer type. */
public record IntegerRange(long smallest, long largest, DataType type) {
    static IntegerRange of(DataType type) {
        return new IntegerRange(
                Decimals.smallest(type).low(), Decimals.largest(type).low(), type);
    }

    boolean contains(long value) {
        return value >= smallest && value <= largest;
    }

    int bits() {
        return Long.bitCount(largest) + 1;
    }

    StoaException overflow(String operation) {
        return SqlState.OUT_OF_RANGE.error(operation + " overflows " + type + "; cast an operand to "
                + (type.equals(BIGINT) ? "DECIMAL(38,0) or DOUBLE" : "BIGINT"));
    }
}
