package org.stoadb.engine.change;

import static java.util.Objects.requireNonNull;

import org.stoadb.engine.schema.ColumnDefinition;
import org.stoadb.engine.schema.Names;
import org.stoadb.error.SqlState;
import org.stoadb.vector.LongVector;

/** Hands out the numbers of an identity column. One thread uses it. */
final class IdentityCounter {
    private final ColumnDefinition column;
    private final ColumnDefinition.Identity identity;
    private final LongVector numbered = new LongVector();
    private long taken;

    IdentityCounter(ColumnDefinition column, long taken) {
        this.column = column;
        this.identity = requireNonNull(column.identity());
        this.taken = taken;
    }

    long taken() {
        return taken;
    }

    /** The values with a new number in place of each NULL, in a vector that the next call reuses. */
    LongVector fill(LongVector values, int rowCount) {
        numbered.reset(rowCount);
        for (int row = 0; row < rowCount; row++) {
            numbered.values()[row] = values.isNull(row) ? next() : values.values()[row];
        }
        return numbered;
    }

    private long next() {
        try {
            long value = Math.addExact(identity.start(), Math.multiplyExact(taken++, identity.increment()));
            if (fitsType(value)) {
                return value;
            }
        } catch (ArithmeticException e) {
            throw exhausted();
        }
        throw exhausted();
    }

    private boolean fitsType(long value) {
        return switch (column.type().kind()) {
            case TINYINT -> value == (byte) value;
            case SMALLINT -> value == (short) value;
            case INTEGER -> value == (int) value;
            default -> true;
        };
    }

    private RuntimeException exhausted() {
        return SqlState.OUT_OF_RANGE.error("identity column " + Names.quote(column.name()) + " has used all values of "
                + column.type() + "; give it a wider type");
    }
}
