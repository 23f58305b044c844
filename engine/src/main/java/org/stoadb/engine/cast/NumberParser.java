package org.stoadb.engine.cast;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import ch.randelshofer.fastdoubleparser.JavaFloatParser;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.value.Decimals;
import org.stoadb.engine.value.TextCursor;
import org.stoadb.type.DataType;
import org.stoadb.type.Int128;
import org.stoadb.type.TypeKind;
import org.stoadb.type.Words;

/** Reads numbers of one type. Plain digits take a short loop; exponents, spaces and long numbers a general path. */
final class NumberParser {
    /** What {@link #plainExact} gives for text that it leaves to the general path. */
    static final long NOT_PLAIN = Long.MIN_VALUE;

    /** Longer text, or a larger exponent, would only keep BigDecimal busy. */
    private static final int MAX_DIGITS = 1000;

    private final DataType type;
    private final boolean exact;
    private final int scale;
    private final long unit;
    private final long largest;
    private final TextCursor cursor = new TextCursor();

    NumberParser(DataType type, boolean exact) {
        this.type = type;
        this.exact = exact;
        this.scale = type.scale();
        this.unit = Decimals.power(Math.min(scale, Long.BYTES));
        Int128 limit = Decimals.largest(type);
        this.largest = limit.fitsLong() ? limit.low() : Long.MAX_VALUE;
    }

    /** The unscaled value of an optional minus, digits and perhaps a point, if it fits a long and the type as it is. */
    long plainExact(byte[] text, int start, int end) {
        int length = end - start;
        long value = length > 0 && length <= Long.BYTES && start <= text.length - Long.BYTES && scale < Long.BYTES - 1
                ? ofWord(Words.getWhole(text, start), length)
                : NOT_PLAIN;
        return value != NOT_PLAIN && value <= largest ? value : ofDigits(text, start, end);
    }

    /** Reads a whole number, or one with the type's scale, without a branch on its length. */
    private long ofWord(long word, int length) {
        long digits = (word ^ (Words.LOW_BITS * '0')) << (Byte.SIZE * (Long.BYTES - length));
        int pointShift = Byte.SIZE * (Long.BYTES - 1 - scale);
        long factor = unit;
        if (scale > 0 && (byte) (digits >>> pointShift) == ('.' ^ '0')) {
            digits = (digits & (-1L << (pointShift + Byte.SIZE))) | ((digits & ((1L << pointShift) - 1)) << Byte.SIZE);
            factor = 1;
        }
        if (((digits | (digits + Words.LOW_BITS * (0x7F - 9))) & Words.HIGH_BITS) != 0) {
            return NOT_PLAIN;
        }
        long pairs = (digits * 10 + (digits >>> 8)) & 0x00FF00FF00FF00FFL;
        long fours = (pairs * 100 + (pairs >>> 16)) & 0x0000FFFF0000FFFFL;
        return ((fours * 10_000 + (fours >>> 32)) & 0xFFFFFFFFL) * factor;
    }

    private long ofDigits(byte[] text, int start, int end) {
        boolean negative = start < end && text[start] == '-';
        int first = negative ? start + 1 : start;
        int point = -1;
        long value = 0;
        for (int at = first; at < end; at++) {
            int digit = text[at] - '0';
            if (digit >= 0 && digit <= 9) {
                value = value * 10 + digit;
            } else if (text[at] == '.' && point < 0) {
                point = at;
            } else {
                return NOT_PLAIN;
            }
        }
        int digits = end - first - (point < 0 ? 0 : 1);
        int missing = point < 0 ? scale : scale - (end - point - 1);
        // Nineteen digits cannot wrap all the way around, so an overflow shows in the sign.
        if (digits == 0 || missing < 0 || digits + missing > 19) {
            return NOT_PLAIN;
        }
        value = missing == 0 ? value : value * Decimals.power(missing);
        return value < 0 || value > largest ? NOT_PLAIN : negative ? -value : value;
    }

    /** The unscaled value of any text, or null if it is no number or does not fit. */
    @Nullable
    Int128 anyExact(byte[] text, int start, int end) {
        int from = cursor.reset(text, start, end).position();
        BigDecimal number;
        if (!exact && type.kind().isInteger() && cursor.accept("0x")) {
            String digits = cursor.takeWhile(HexFormat::isHexDigit);
            if (!cursor.atEnd() || digits.isEmpty() || digits.length() > 16) {
                return null;
            }
            number = new BigDecimal(new BigInteger(digits, 16));
        } else if (skipNumber(3) && cursor.position() - from <= MAX_DIGITS) {
            number = new BigDecimal(new String(text, from, cursor.position() - from, ISO_8859_1));
        } else {
            return null;
        }
        BigDecimal rounded = number.setScale(scale, RoundingMode.HALF_UP);
        if (rounded.precision() > DataType.MAX_PRECISION || (exact && rounded.compareTo(number) != 0)) {
            return null;
        }
        Int128 value = Int128.of(rounded.unscaledValue());
        return value.compareTo(Decimals.largest(type)) > 0 || value.compareTo(Decimals.smallest(type)) < 0
                ? null
                : value;
    }

    boolean parseFloating(byte[] text, int start, int end, double[] target, int row) {
        int from = cursor.reset(text, start, end).position();
        if (skipNumber(9)) {
            int length = cursor.position() - from;
            target[row] = type.kind() == TypeKind.REAL
                    ? JavaFloatParser.parseFloat(text, from, length)
                    : JavaDoubleParser.parseDouble(text, from, length);
            return Double.isFinite(target[row]);
        }
        cursor.moveTo(from);
        int sign = cursor.sign();
        boolean infinite = cursor.restIs("inf") || cursor.restIs("infinity");
        target[row] = infinite ? sign * Double.POSITIVE_INFINITY : Double.NaN;
        return infinite || cursor.restIs("nan");
    }

    /** Whether the rest is a decimal number. Checking first spares the libraries' exceptions, which are slow. */
    private boolean skipNumber(int maxExponentDigits) {
        cursor.sign();
        int from = cursor.position();
        cursor.skipDigits();
        int points = cursor.accept('.') ? 1 : 0;
        cursor.skipDigits();
        if (cursor.position() - from == points) {
            return false;
        }
        if (cursor.accept('e') || cursor.accept('E')) {
            cursor.sign();
            return cursor.digits(1, maxExponentDigits) >= 0 && cursor.atEnd();
        }
        return cursor.atEnd();
    }
}
