package org.stoadb.engine.cast;

import org.stoadb.engine.expression.Cast;
import org.stoadb.engine.expression.Expression;
import org.stoadb.type.DataType;

/** Which casts exist, and the calls that carry them out. */
@SuppressWarnings("DoNotCallSuggester")
public final class Casts {
    private Casts() {}

    public static boolean exists(DataType from, DataType to) {
        throw new UnsupportedOperationException();
    }

    public static boolean dependsOnTimeZone(DataType from, DataType to) {
        throw new UnsupportedOperationException();
    }

    public static Expression expand(Cast cast) {
        throw new UnsupportedOperationException();
    }

    public static Expression forStorage(Expression operand, DataType type) {
        throw new UnsupportedOperationException();
    }
}
