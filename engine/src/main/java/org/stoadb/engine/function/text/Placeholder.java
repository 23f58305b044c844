package org.stoadb.engine.function.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.ZoneId;
import java.util.Locale;
import org.stoadb.engine.cast.TextFormat;
import org.stoadb.engine.value.Decimals;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.engine.value.TextCursor;
import org.stoadb.engine.value.Utf8;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/**
 * How one value goes into a template.
 *
 * @param align {@code <}, {@code >}, {@code ^}, or a space for numbers to the right and text to the left
 * @param precision -1 if none is given
 * @param conversion C's letter, or a space to choose by the value's type
 */
record Placeholder(int argument, String flags, String fill, char align, int width, int precision, char conversion) {
    void append(Object value, DataType type, ZoneId zone, TextBuilder out) {
        boolean number = conversion != 's'
                && conversion != 'c'
                && (conversion != ' ' || type.kind().isNumeric());
        String text = number ? number(value, type, zone) : text(value, type, zone);
        int missing = Math.max(0, width - text.codePointCount(0, text.length()));
        int before = align == '^' ? missing / 2 : align == '>' || (align == ' ' && number) ? missing : 0;
        out.append(fill.repeat(before)).append(text).append(fill.repeat(missing - before));
    }

    private String text(Object value, DataType type, ZoneId zone) {
        if (conversion == 'c' && type.kind().isInteger()) {
            return TextEdits.chr((Long) value, new TextBuilder()).toString();
        }
        String text = TextFormat.of(type, zone).format(value);
        return precision < 0 ? text : Utf8.prefix(Bytes.of(text), precision).toString();
    }

    private String number(Object value, DataType type, ZoneId zone) {
        if (!type.kind().isNumeric() && type.kind() != TypeKind.BOOLEAN) {
            throw SqlState.INVALID_ARGUMENT.error("the conversion " + conversion + " takes a number, not " + type);
        }
        boolean natural = (conversion == ' ' && precision < 0) || (value instanceof Double x && !Double.isFinite(x));
        String signed = natural ? TextFormat.of(type, zone).format(value) : convert(value, type);
        boolean negative = signed.startsWith("-");
        String sign = negative ? "-" : flags.contains("+") ? "+" : flags.contains(" ") ? " " : "";
        String digits = flags.contains(",")
                ? groupThousands(signed.substring(negative ? 1 : 0))
                : signed.substring(negative ? 1 : 0);
        int zeros = flags.contains("0") && align != '<' ? width - sign.length() - digits.length() : 0;
        return sign + "0".repeat(Math.max(0, zeros)) + digits;
    }

    private String convert(Object value, DataType type) {
        BigDecimal exact = value instanceof Double x
                ? new BigDecimal(x)
                : Decimals.toBigDecimal(Decimals.widen(value), type.scale());
        RoundingMode rounding = value instanceof Double ? RoundingMode.HALF_EVEN : RoundingMode.HALF_UP;
        int places = precision < 0 ? 6 : precision;
        BigDecimal size = exact.abs();
        String text = switch (Character.toLowerCase(conversion)) {
            case 'f' -> size.setScale(places, rounding).toPlainString();
            case 'e' -> scientific(size.round(new MathContext(places + 1, rounding)), places);
            case 'g', ' ' -> general(size.round(new MathContext(Math.max(1, places), rounding)), Math.max(1, places));
            default -> integer(size, type);
        };
        return (exact.signum() < 0 ? "-" : "")
                + (Character.isUpperCase(conversion) ? text.toUpperCase(Locale.ROOT) : text);
    }

    private String integer(BigDecimal size, DataType type) {
        if (type.kind().isFloating() || type.scale() > 0) {
            throw SqlState.INVALID_ARGUMENT.error("the conversion " + conversion + " takes an integer, not " + type);
        }
        int radix = switch (conversion) {
            case 'x', 'X' -> 16;
            case 'o' -> 8;
            case 'b' -> 2;
            default -> 10;
        };
        String digits = size.toBigInteger().toString(radix);
        String prefix = !flags.contains("#") || radix == 10 ? "" : radix == 8 ? "0" : "0" + conversion;
        return prefix + "0".repeat(Math.max(0, precision - digits.length())) + digits;
    }

    private static String general(BigDecimal size, int digits) {
        BigDecimal trimmed = size.stripTrailingZeros();
        return exponent(size) >= -4 && exponent(size) < digits
                ? trimmed.toPlainString()
                : scientific(trimmed, trimmed.precision() - 1);
    }

    private static String scientific(BigDecimal size, int places) {
        int exponent = exponent(size);
        String mantissa = size.scaleByPowerOfTen(-exponent)
                .setScale(places, RoundingMode.UNNECESSARY)
                .toPlainString();
        return new TextBuilder()
                .append(mantissa)
                .append(exponent < 0 ? "e" : "e+")
                .appendNumber(exponent, 2)
                .toString();
    }

    private static int exponent(BigDecimal size) {
        return size.signum() == 0 ? 0 : size.precision() - size.scale() - 1;
    }

    private static String groupThousands(String digits) {
        int end = 0;
        while (end < digits.length() && TextCursor.isDigit(digits.charAt(end))) {
            end++;
        }
        StringBuilder grouped = new StringBuilder(digits);
        for (int at = end - 3; at > 0; at -= 3) {
            grouped.insert(at, ',');
        }
        return grouped.toString();
    }
}
