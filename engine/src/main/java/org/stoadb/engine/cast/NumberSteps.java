package org.stoadb.engine.cast;

import static org.stoadb.type.DataType.DOUBLE;
import static org.stoadb.type.DataType.REAL;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.value.Decimals;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.type.DataType;
import org.stoadb.type.Int128;
import org.stoadb.type.TypeKind;

/** The row routines from which {@link NumberCasts} puts casts together. */
public final class NumberSteps {
    private NumberSteps() {}

    public static long requireLong(long value, NumberCasts.Range range) {
        return requireWide(Int128.of(value), range).low();
    }

    public static Int128 requireWide(Int128 value, NumberCasts.Range range) {
        if (!range.contains(value)) {
            throw misfit(Decimals.toBigDecimal(value, range.source().scale()).toPlainString(), range.target());
        }
        return value;
    }

    public static double requireDouble(double value, DataType target, double bound) {
        if (!fits(value, target, bound)) {
            throw misfit(value, target);
        }
        return value;
    }

    public static double requireReal(double value) {
        if (overflowsReal(value)) {
            throw misfit(value, REAL);
        }
        return (float) value;
    }

    public static @Nullable Long longOrNull(long value, NumberCasts.Range range) {
        return range.contains(Int128.of(value)) ? value : null;
    }

    public static @Nullable Int128 wideOrNull(Int128 value, NumberCasts.Range range) {
        return range.contains(value) ? value : null;
    }

    public static @Nullable Double doubleOrNull(double value, DataType target, double bound) {
        return fits(value, target, bound) ? value : null;
    }

    public static @Nullable Double realOrNull(double value) {
        return overflowsReal(value) ? null : toReal(value);
    }

    public static double toReal(double value) {
        return (float) value;
    }

    public static long scaleUp(long value, long factor) {
        return value * factor;
    }

    public static long scaleDown(long value, long divisor) {
        return Decimals.divideRounded(value, divisor);
    }

    public static Int128 scaleUpWide(Int128 value, int digits) {
        return Decimals.multiply(value, Decimals.widePower(digits));
    }

    public static Int128 scaleDownWide(Int128 value, int digits) {
        return Decimals.dropDigits(value, digits, RoundingMode.HALF_UP);
    }

    public static long scaleUpNarrow(long value, int digits) {
        return Math.multiplyExact(value, Decimals.narrowPower(digits));
    }

    public static long scaleDownNarrow(long value, int digits) {
        return Decimals.divideRounded(value, Decimals.narrowPower(digits));
    }

    public static long keepLong(long value) {
        return value;
    }

    public static Int128 keepWide(Int128 value) {
        return value;
    }

    public static long wideToLong(Int128 value) {
        return value.low();
    }

    public static double integerToDouble(long value) {
        return (double) value;
    }

    public static double decimalToDouble(long value, int scale) {
        return Decimals.toDouble(value, scale);
    }

    public static double wideToDouble(Int128 value, int scale) {
        return Decimals.toDouble(value, scale);
    }

    public static long doubleToLong(double value, DataType target) {
        return (long) unscaled(value, target);
    }

    public static Int128 doubleToWide(double value, DataType target) {
        double unscaled = unscaled(value, target);
        return Math.abs(unscaled) < 0x1p53
                ? Int128.of((long) unscaled)
                : Int128.of(BigDecimal.valueOf(value)
                        .setScale(target.scale(), RoundingMode.HALF_UP)
                        .unscaledValue());
    }

    /** Halves go to the even integer, but away from zero in a DECIMAL, as in DuckDB and PostgreSQL. */
    private static double unscaled(double value, DataType target) {
        return target.kind() == TypeKind.DECIMAL
                ? Decimals.roundHalfUp(value * Decimals.doublePower(target.scale()))
                : Math.rint(value);
    }

    private static boolean fits(double value, DataType target, double bound) {
        double unscaled = unscaled(value, target);
        return Math.abs(unscaled) < bound
                || (unscaled == -bound && target.kind().isInteger());
    }

    private static boolean overflowsReal(double value) {
        return Float.isInfinite((float) value) && Double.isFinite(value);
    }

    private static StoaException misfit(double value, DataType target) {
        return misfit(TextFormat.of(DOUBLE, ZoneOffset.UTC).format(value), target);
    }

    private static StoaException misfit(String value, DataType target) {
        return SqlState.OUT_OF_RANGE.error(value + " does not fit " + target + "; use a wider type");
    }
}
