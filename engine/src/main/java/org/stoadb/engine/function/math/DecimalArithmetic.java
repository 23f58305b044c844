package org.stoadb.engine.function.math;

import org.stoadb.engine.cast.Coercion;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.value.Decimals;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;
import org.stoadb.type.Int128;

/**
 * The arithmetic operators on decimals. A result's type has room for every value up to 38 digits, so a short one needs
 * no check. A long one has a narrow twin, which need only notice that a long overflows.
 */
public final class DecimalArithmetic {
    private DecimalArithmetic() {}

    static Expression bind(Invocation call, String operation) {
        if (operation.equals("keep")) {
            return call.argument(0);
        } else if (call.size() == 1) {
            return apply(call, operation, call.type(0).precision(), call.type(0).scale());
        }
        DataType left = call.type(0);
        DataType right = call.type(1);
        if (operation.equals("multiply")) {
            if (left.scale() + right.scale() > DataType.MAX_PRECISION) {
                throw SqlState.OUT_OF_RANGE.error("the product of " + left + " and " + right
                        + " would have more than 38 decimal places; cast an operand to DOUBLE or to a smaller scale");
            }
            return apply(call, operation, left.precision() + right.precision(), left.scale() + right.scale());
        }
        DataType common = Coercion.commonType(call.arguments());
        Invocation aligned = call.with(toScale(call.argument(0), common), toScale(call.argument(1), common));
        return apply(aligned, operation, common.precision() + (operation.equals("remainder") ? 0 : 1), common.scale());
    }

    private static Expression toScale(Expression operand, DataType type) {
        return operand.type().scale() == type.scale() ? operand : Expressions.cast(operand, type);
    }

    private static Expression apply(Invocation call, String operation, int precision, int scale) {
        DataType type = DataType.decimal(Math.min(precision, DataType.MAX_PRECISION), scale);
        RowRoutine routine = type.form() == Form.LONG
                ? RowRoutine.of(DecimalArithmetic.class, operation)
                : RowRoutine.of(DecimalArithmetic.class, operation + "Wide").withNarrow(operation + "Narrow");
        boolean mayFail = precision > DataType.MAX_PRECISION || operation.equals("remainder");
        return call.call(mayFail ? routine.failing() : routine, type);
    }

    public static long add(long left, long right) {
        return left + right;
    }

    public static long addNarrow(long left, long right) {
        return Math.addExact(left, right);
    }

    public static Int128 addWide(Int128 left, Int128 right) {
        return checked(Decimals.add(left, right));
    }

    public static long subtract(long left, long right) {
        return left - right;
    }

    public static long subtractNarrow(long left, long right) {
        return Math.subtractExact(left, right);
    }

    public static Int128 subtractWide(Int128 left, Int128 right) {
        return addWide(left, Decimals.negate(right));
    }

    public static long multiply(long left, long right) {
        return left * right;
    }

    public static long multiplyNarrow(long left, long right) {
        return Math.multiplyExact(left, right);
    }

    public static Int128 multiplyWide(Int128 left, Int128 right) {
        return checked(Decimals.multiply(left, right));
    }

    public static long remainder(long left, long right) {
        return Arithmetic.remainder(left, right);
    }

    public static long remainderNarrow(long left, long right) {
        return remainder(left, right);
    }

    public static Int128 remainderWide(Int128 left, Int128 right) {
        if (left.fitsLong() && right.fitsLong()) {
            return Int128.of(remainder(left.low(), right.low()));
        } else if (right.equals(Int128.of(0))) {
            throw Arithmetic.divisionByZero();
        }
        return Int128.of(left.toBigInteger().remainder(right.toBigInteger()));
    }

    public static long negate(long value) {
        return -value;
    }

    public static long negateNarrow(long value) {
        return Math.negateExact(value);
    }

    public static Int128 negateWide(Int128 value) {
        return Decimals.negate(value);
    }

    public static long abs(long value) {
        return Math.abs(value);
    }

    public static long absNarrow(long value) {
        return Math.absExact(value);
    }

    public static Int128 absWide(Int128 value) {
        return Decimals.abs(value);
    }

    static Int128 checked(Int128 value) {
        if (!Decimals.fits(value, DataType.MAX_PRECISION)) {
            throw Decimals.overflow();
        }
        return value;
    }
}
