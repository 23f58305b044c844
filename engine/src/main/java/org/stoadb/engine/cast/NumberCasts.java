package org.stoadb.engine.cast;

import static org.stoadb.type.DataType.DOUBLE;
import static org.stoadb.type.DataType.REAL;
import static org.stoadb.type.DataType.TINYINT;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.value.Decimals;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;
import org.stoadb.type.Int128;
import org.stoadb.type.TypeKind;

/**
 * Casts among numbers and booleans. One that may overflow is a check of the source's range and then a conversion that
 * cannot fail, so CAST and TRY_CAST differ only in the check.
 */
public final class NumberCasts {
    private NumberCasts() {}

    /** The source values that fit a target type. */
    public record Range(Int128 low, Int128 high, DataType source, DataType target) {
        boolean contains(Int128 value) {
            return value.compareTo(low) >= 0 && value.compareTo(high) <= 0;
        }
    }

    static Expression expand(Expression value, DataType target, boolean lenient) {
        DataType source = value.type();
        if (target.kind() == TypeKind.BOOLEAN) {
            return Expressions.compare(Comparison.Operator.NOT_EQUAL, value, new Literal(0L, TINYINT));
        } else if (target.kind().isFloating()) {
            Expression wide = source.kind().isFloating() ? value : toDouble(value);
            return target.kind() == TypeKind.DOUBLE ? wide : toReal(wide, source, lenient);
        } else if (source.kind().isFloating()) {
            RowRoutine check = routine(lenient ? "doubleOrNull" : "requireDouble", target, bound(target));
            Call checked = (lenient ? check : check.failing()).call("cast", DOUBLE, value);
            return routine(target.form() == Form.LONG ? "doubleToLong" : "doubleToWide", target)
                    .call("cast", target, checked);
        }
        return rescale(checkRange(value, target, lenient), target);
    }

    /** The values of one exact type that fit another, or null if all do. */
    static @Nullable Range fittingRange(DataType source, DataType target) {
        BigInteger low = Decimals.smallest(target).toBigInteger();
        BigInteger high = Decimals.largest(target).toBigInteger();
        BigInteger factor =
                Decimals.widePower(Math.abs(target.scale() - source.scale())).toBigInteger();
        if (target.scale() >= source.scale()) {
            low = low.divide(factor);
            high = high.divide(factor);
        } else {
            BigInteger roundedAway = factor.shiftRight(1).subtract(BigInteger.ONE);
            low = low.multiply(factor).subtract(roundedAway);
            high = high.multiply(factor).add(roundedAway);
        }
        Int128 least = Decimals.smallest(source);
        Int128 most = Decimals.largest(source);
        Range range = new Range(
                Int128.of(low.max(least.toBigInteger())), Int128.of(high.min(most.toBigInteger())), source, target);
        return range.contains(least) && range.contains(most) ? null : range;
    }

    private static Expression checkRange(Expression value, DataType target, boolean lenient) {
        DataType source = value.type();
        Range range = fittingRange(source, target);
        if (range == null) {
            return value;
        }
        RowRoutine check;
        if (source.form() == Form.LONG) {
            check = routine(lenient ? "longOrNull" : "requireLong", range);
        } else {
            check = lenient
                    ? routine("wideOrNull", range)
                    : routine("requireWide", range).withNarrow("requireLong");
        }
        return (lenient ? check : check.failing()).call("cast", source, value);
    }

    private static Expression rescale(Expression value, DataType target) {
        int shift = target.scale() - value.type().scale();
        boolean allShort = value.type().form() == Form.LONG && target.form() == Form.LONG;
        if (shift == 0 && value.type().form() == target.form()) {
            return value;
        } else if (allShort) {
            return routine(shift > 0 ? "scaleUp" : "scaleDown", Decimals.power(Math.abs(shift)))
                    .call("cast", target, value);
        }
        DataType wideType = DataType.decimal(DataType.MAX_PRECISION, target.scale());
        Expression wide = value;
        if (shift != 0) {
            RowRoutine step = routine(shift > 0 ? "scaleUpWide" : "scaleDownWide", Math.abs(shift));
            wide = step.withNarrow(shift > 0 ? "scaleUpNarrow" : "scaleDownNarrow")
                    .call("cast", wideType, value);
        }
        return routine(target.form() == Form.LONG ? "wideToLong" : "keepWide")
                .withNarrow("keepLong")
                .call("cast", target, wide);
    }

    private static Expression toDouble(Expression value) {
        int scale = value.type().scale();
        if (value.type().form() == Form.INT128) {
            return routine("wideToDouble", scale).withNarrow("decimalToDouble").call("cast", DOUBLE, value);
        }
        return (scale == 0 ? routine("integerToDouble") : routine("decimalToDouble", scale))
                .call("cast", DOUBLE, value);
    }

    private static Expression toReal(Expression value, DataType source, boolean lenient) {
        if (source.kind() != TypeKind.DOUBLE) {
            return routine("toReal").call("cast", REAL, value);
        }
        return (lenient ? routine("realOrNull") : routine("requireReal").failing()).call("cast", REAL, value);
    }

    /** The least unscaled value too large for the type. */
    private static double bound(DataType type) {
        return Decimals.largest(type).toBigInteger().add(BigInteger.ONE).doubleValue();
    }

    private static RowRoutine routine(String method, Object... constants) {
        return RowRoutine.of(NumberSteps.class, method, constants);
    }
}
