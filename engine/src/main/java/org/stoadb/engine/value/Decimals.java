package org.stoadb.engine.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.type.DataType;
import org.stoadb.type.Int128;

/** Arithmetic on unscaled decimals, short and long.  */
public final class Decimals {
    private static final Int128[] POWERS = new Int128[DataType.MAX_PRECISION + 1];
    private static final double[] DOUBLE_POWERS = new double[POWERS.length];
    private static final long EXACT_IN_DOUBLE = 1L << 53;

    static {
        BigInteger power = BigInteger.ONE;
        for (int i = 0; i < POWERS.length; i++) {
            POWERS[i] = Int128.of(power);
            DOUBLE_POWERS[i] = power.doubleValue();
            power = power.multiply(BigInteger.TEN);
        }
    }

    private Decimals() {}

    /** Ten to a power from 0 to 18. */
    public static long power(int exponent) {
        return POWERS[exponent].low();
    }

    /** Ten to a power, for a narrow routine: it hands over if the power is no long. */
    public static long narrowPower(int exponent) {
        if (exponent > DataType.MAX_LONG_PRECISION) {
            throw new ArithmeticException("long overflow");
        }
        return power(exponent);
    }

    /** Ten to a power from 0 to 38. */
    public static Int128 widePower(int exponent) {
        return POWERS[exponent];
    }

    /** Ten to a power from 0 to 38, which is exact up to 22. */
    public static double doublePower(int exponent) {
        return DOUBLE_POWERS[exponent];
    }

    /** The largest unscaled value of an integer or decimal type. */
    public static Int128 largest(DataType type) {
        return switch (type.kind()) {
            case BOOLEAN -> Int128.of(1);
            case TINYINT -> Int128.of(Byte.MAX_VALUE);
            case SMALLINT -> Int128.of(Short.MAX_VALUE);
            case INTEGER -> Int128.of(Integer.MAX_VALUE);
            case BIGINT -> Int128.of(Long.MAX_VALUE);
            default -> add(POWERS[type.precision()], Int128.of(-1));
        };
    }

    /** The smallest unscaled value of an integer or decimal type. */
    public static Int128 smallest(DataType type) {
        return type.kind().isInteger() ? Int128.of(~largest(type).low()) : negate(largest(type));
    }

    /** Whether the value has at most that many digits. */
    public static boolean fits(Int128 value, int precision) {
        Int128 size = abs(value);
        return size.high() >= 0 && size.compareTo(POWERS[precision]) < 0;
    }

    public static StoaException overflow() {
        return SqlState.OUT_OF_RANGE.error(
                "a result has more than the 38 digits of a DECIMAL; cast an operand to DOUBLE");
    }

    public static Int128 negate(Int128 value) {
        return new Int128(~value.high() + (value.low() == 0 ? 1 : 0), -value.low());
    }

    public static Int128 abs(Int128 value) {
        return value.high() < 0 ? negate(value) : value;
    }

    public static Int128 add(Int128 left, Int128 right) {
        long low = left.low() + right.low();
        long high = left.high() + right.high() + (Long.compareUnsigned(low, left.low()) < 0 ? 1 : 0);
        if (((left.high() ^ high) & (right.high() ^ high)) < 0) {
            throw overflow();
        }
        return new Int128(high, low);
    }

    public static Int128 multiply(Int128 left, Int128 right) {
        if (left.fitsLong() && right.fitsLong()) {
            return new Int128(Math.multiplyHigh(left.low(), right.low()), left.low() * right.low());
        }
        Int128 first = abs(left);
        Int128 second = abs(right);
        Int128 size = first.high() == 0 ? multiplyUnsigned(second, first.low()) : multiplyUnsigned(first, second.low());
        if (first.high() != 0 && second.high() != 0) {
            throw overflow();
        }
        return (left.high() ^ right.high()) < 0 ? negate(size) : size;
    }

    /** Divides by a power of ten up to 10^18, rounding halves away from zero. */
    public static long divideRounded(long value, long divisor) {
        long quotient = value / divisor;
        return quotient + 2 * (value - quotient * divisor) / divisor;
    }

    /** Drops that many digits. */
    public static Int128 dropDigits(Int128 value, int digits, RoundingMode rounding) {
        if (value.fitsLong() && digits <= DataType.MAX_LONG_PRECISION) {
            return Int128.of(dropDigits(value.low(), digits, rounding));
        }
        return Int128.of(toBigDecimal(value, digits).setScale(0, rounding).unscaledValue());
    }

    /** Drops up to 18 digits. */
    public static long dropDigits(long value, int digits, RoundingMode rounding) {
        long divisor = narrowPower(digits);
        return switch (rounding) {
            case HALF_UP -> divideRounded(value, divisor);
            case DOWN -> value / divisor;
            case FLOOR -> Math.floorDiv(value, divisor);
            case CEILING -> value / divisor + (value % divisor > 0 ? 1 : 0);
            default -> BigDecimal.valueOf(value, digits).setScale(0, rounding).longValueExact();
        };
    }

    /** The nearest whole number, with halves going away from zero. */
    public static double roundHalfUp(double value) {
        double nearest = Math.rint(value);
        return Math.abs(value - nearest) == 0.5 ? value + Math.copySign(0.5, value) : nearest;
    }

    public static double toDouble(long value, int scale) {
        if (scale > DataType.MAX_LONG_PRECISION || (value <= EXACT_IN_DOUBLE && value >= -EXACT_IN_DOUBLE)) {
            return value / DOUBLE_POWERS[scale];
        }
        // Converting the whole part alone keeps the error within one rounding of it.
        long whole = value / power(scale);
        return (double) whole + (value - whole * power(scale)) / DOUBLE_POWERS[scale];
    }

    public static double toDouble(Int128 value, int scale) {
        return value.fitsLong()
                ? toDouble(value.low(), scale)
                : toBigDecimal(value, scale).doubleValue();
    }

    public static BigDecimal toBigDecimal(Int128 value, int scale) {
        return value.fitsLong() ? BigDecimal.valueOf(value.low(), scale) : new BigDecimal(value.toBigInteger(), scale);
    }

    /** A boxed value of either form, as 128 bits. */
    public static Int128 widen(Object held) {
        return held instanceof Long value ? Int128.of(value) : (Int128) held;
    }

    private static Int128 multiplyUnsigned(Int128 value, long factor) {
        long carry = multiplyHighUnsigned(value.low(), factor);
        long upper = value.high() * factor;
        if (multiplyHighUnsigned(value.high(), factor) != 0 || (carry | upper | (carry + upper)) < 0) {
            throw overflow();
        }
        return new Int128(carry + upper, value.low() * factor);
    }

    private static long multiplyHighUnsigned(long left, long right) {
        return Math.multiplyHigh(left, right) + ((left >> 63) & right) + ((right >> 63) & left);
    }
}
