package org.stoadb.engine.cast;

import static org.stoadb.type.DataType.DATE;
import static org.stoadb.type.DataType.TIMESTAMP;
import static org.stoadb.type.DataType.VARCHAR;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.Parameter;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** The conversions that need no CAST. */
public final class Coercion {
    private Coercion() {}

    /** The least type that holds the values of both, or null if there is none. */
    public static @Nullable DataType commonType(DataType left, DataType right) {
        if (left.equals(right) || right.kind() == TypeKind.NULL) {
            return left;
        } else if (left.kind() == TypeKind.NULL) {
            return right;
        } else if (left.kind().compareTo(right.kind()) > 0) {
            return left.kind().isNested() ? null : commonType(right, left);
        } else if (left.kind().isNested()) {
            return left.kind() == right.kind() ? NestedCasts.commonType(left, right) : null;
        }
        return switch (right.kind()) {
            case TINYINT, SMALLINT, INTEGER, BIGINT, REAL, DOUBLE -> right;
            case DECIMAL -> left.kind().isFloating() ? left : commonDecimal(asDecimal(left), right);
            case VARCHAR -> left.kind() == TypeKind.VARCHAR ? VARCHAR : null;
            case TIMESTAMP, TIMESTAMPTZ -> left.equals(DATE) || left.equals(TIMESTAMP) ? right : null;
            default -> null;
        };
    }

    /** The type in which values meet in a CASE or a list. Text literals and parameters take the type of the rest. */
    public static DataType commonType(List<Expression> values) {
        DataType common = DataType.NULL;
        boolean anyText = false;
        for (Expression value : values) {
            if (isUntypedText(value)) {
                anyText = true;
                continue;
            }
            DataType next = commonType(common, value.type());
            if (next == null) {
                throw SqlState.TYPE_MISMATCH.error(
                        common + " and " + value.type() + " have no common type; cast one of them");
            }
            common = next;
        }
        return anyText && (common.kind() == TypeKind.NULL || common.kind() == TypeKind.VARCHAR) ? VARCHAR : common;
    }

    /** Whether it is a text literal or parameter, which stands for a value of whichever type is wanted. */
    public static boolean isUntypedText(Expression value) {
        return value.type().kind() == TypeKind.VARCHAR && (value instanceof Literal || value instanceof Parameter);
    }

    /** The DECIMAL that holds an exact numeric type. */
    public static DataType asDecimal(DataType type) {
        return switch (type.kind()) {
            case NULL, BOOLEAN -> DataType.decimal(1, 0);
            case TINYINT -> DataType.decimal(3, 0);
            case SMALLINT -> DataType.decimal(5, 0);
            case INTEGER -> DataType.decimal(10, 0);
            case BIGINT -> DataType.decimal(19, 0);
            default -> type;
        };
    }

    /** Whether equal values of the two types are held as equal bits, so that comparing them needs no cast. */
    public static boolean heldAlike(DataType left, DataType right) {
        if (left.kind().isNumeric() && right.kind().isNumeric()) {
            return left.form() == right.form() && left.scale() == right.scale();
        }
        return left.kind().isNested() ? left.equals(right) : left.kind() == right.kind();
    }

    private static DataType commonDecimal(DataType left, DataType right) {
        int wholeDigits = Math.max(left.precision() - left.scale(), right.precision() - right.scale());
        int scale = Math.max(left.scale(), right.scale());
        // Past 38 digits, a value too large for the type is an error; dropping its fraction would be silent.
        return DataType.decimal(Math.min(DataType.MAX_PRECISION, wholeDigits + scale), scale);
    }
}
