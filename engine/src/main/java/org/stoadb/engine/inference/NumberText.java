package org.stoadb.engine.inference;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.Bytes;

/** Takes apart a number as people write it, such as {@code -1 234,50}. Its fields describe the last one read. */
final class NumberText extends CellCursor {
    private static final Bytes MINUS_SIGN = Bytes.of("\u2212");
    private static final List<Bytes> GROUPING_SPACES =
            List.of(Bytes.of("\u00a0"), Bytes.of("\u202f"), Bytes.of("\u2019"), Bytes.of("'"));
    private static final List<String> NON_FINITE = List.of("nan", "inf", "infinity");
    static final int DIGITS_OF_ANY_DOUBLE = 15;
    private static final int DIGITS_OF_ANY_LONG = 18;
    private static final int EXACT_POWERS_OF_TEN = 22;
    private static final int MAX_DIGITS = 100;
    private static final int MAX_EXPONENT_DIGITS = 3;

    boolean negative;
    boolean plusSign;
    boolean finite;
    boolean grouped;
    boolean hasFraction;
    boolean hasExponent;
    int wholeDigits;
    int scale;

    private final TextBuilder scratch = new TextBuilder();
    private DecimalMark mark = DecimalMark.POINT;
    private int digitsStart;
    private int digitsEnd;
    private boolean signedExponent;

    /** Returns whether the whole of a trimmed cell is a number written with that mark. */
    boolean read(Bytes cell, DecimalMark decimalMark) {
        begin(cell);
        mark = decimalMark;
        negative = take('-') || (peek() > Byte.MAX_VALUE && take(MINUS_SIGN));
        plusSign = !negative && take('+');
        digitsStart = at;
        wholeDigits = skipDigits();
        grouped = at < end && wholeDigits > 0 && readGroups();
        hasFraction = take(mark.symbol);
        scale = hasFraction ? skipDigits() : 0;
        digitsEnd = at;
        finite = wholeDigits + scale > 0;
        hasExponent = finite && at < end && readExponent();
        return finite ? at == end : Cells.isAnyOf(new Bytes(text, digitsStart, end - digitsStart), NON_FINITE);
    }

    /** Whether the decimal mark makes no difference to it. */
    boolean readsAlike() {
        return !hasFraction && (!grouped || indexOf(mark.grouping) < 0);
    }

    /** Whether it is more likely a code, such as 007 or 7719E2, whose spelling a number would lose. */
    boolean isCode() {
        return (wholeDigits > 1 && text[digitsStart] == '0')
                || (hasFraction && scale == 0 && !hasExponent)
                || (hasExponent && !hasFraction && !signedExponent && wholeDigits > 1);
    }

    boolean fitsLong() {
        return wholeDigits <= DIGITS_OF_ANY_LONG
                || (wholeDigits == DIGITS_OF_ANY_LONG + 1
                        && exactValue().toBigInteger().bitLength() < Long.SIZE);
    }

    /** Whether the nearest double, shown with as many digits, is this number again. */
    boolean fitsDouble() {
        int digits = wholeDigits + scale;
        if (!finite || (digits <= DIGITS_OF_ANY_DOUBLE && (!hasExponent || end - digitsEnd <= MAX_EXPONENT_DIGITS))) {
            return true;
        }
        if (digits > MAX_DIGITS) {
            return false;
        }
        Bytes plain = toPlain();
        double nearest = JavaDoubleParser.parseDouble(plain.array(), plain.start(), plain.length());
        if (Double.isInfinite(nearest)) {
            return false;
        } else if (!hasExponent && scale <= EXACT_POWERS_OF_TEN && roundsToDigits(Math.abs(nearest))) {
            return true;
        }
        BigDecimal exact = exactValue();
        MathContext sameDigits = new MathContext(exact.stripTrailingZeros().precision(), RoundingMode.HALF_EVEN);
        return new BigDecimal(nearest, sameDigits).compareTo(exact) == 0
                || BigDecimal.valueOf(nearest).compareTo(exact) == 0;
    }

    /** The number as SQL writes it, valid until the next call. */
    Bytes toPlain() {
        scratch.clear();
        if (negative) {
            scratch.appendByte('-');
        }
        for (int i = digitsStart; i < digitsEnd; i++) {
            if (Cells.isDigit(text[i])) {
                scratch.appendByte(text[i]);
            } else if (text[i] == mark.symbol) {
                scratch.appendByte('.');
            }
        }
        return scratch.append(text, digitsEnd, end).toBytes();
    }

    /** A quick proof for the 17 digits that programs print, which may fail on others. */
    private boolean roundsToDigits(double magnitude) {
        double power = Math.pow(10, scale);
        double product = magnitude * power;
        if (product >= 1e18) {
            return false;
        }
        long digits = 0;
        for (int i = digitsStart; i < digitsEnd; i++) {
            digits = Cells.isDigit(text[i]) ? digits * 10 + text[i] - '0' : digits;
        }
        long whole = (long) product;
        double rest = (product - (double) whole) + Math.fma(magnitude, power, -product);
        return Math.abs((double) (whole - digits) + rest) < 0.5;
    }

    private BigDecimal exactValue() {
        return new BigDecimal(toPlain().toString());
    }

    /** Reads groups of three digits, before which may come India's groups of two. */
    private boolean readGroups() {
        if (wholeDigits > 3 || text[digitsStart] == '0') {
            return false;
        }
        int start = at;
        int digits = wholeDigits;
        int group = 0;
        while (takeGroupingMark()) {
            int previous = group;
            group = skipDigits();
            digits += group;
            if (group != 3 && (group != 2 || previous == 3 || digits - wholeDigits > 6 || text[at - 3] != ',')) {
                break;
            }
        }
        if (group != 3) {
            at = start;
            return false;
        }
        wholeDigits = digits;
        return true;
    }

    private boolean takeGroupingMark() {
        int next = peek();
        if (next == '\'' || next > Byte.MAX_VALUE) {
            return GROUPING_SPACES.stream().anyMatch(this::take);
        }
        return take(mark.grouping) || (next == ' ' && mark == DecimalMark.COMMA && indexOf(',') > at && take(' '));
    }

    private boolean readExponent() {
        int start = at;
        if (take('e') || take('E')) {
            signedExponent = take('-') || take('+');
            int digits = skipDigits();
            if (digits > 0 && digits <= MAX_EXPONENT_DIGITS) {
                return true;
            }
        }
        at = start;
        return false;
    }

    private int indexOf(char character) {
        for (int i = digitsStart; i < end; i++) {
            if (text[i] == character) {
                return i;
            }
        }
        return -1;
    }
}
