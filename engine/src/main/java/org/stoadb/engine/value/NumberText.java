package org.stoadb.engine.value;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.stoadb.type.DataType;
import org.stoadb.type.Int128;

/** Writes numbers. */
public final class NumberText {
    private NumberText() {}

    public static void appendDecimal(Int128 value, int scale, TextBuilder out) {
        if (!value.fitsLong() || scale > DataType.MAX_LONG_PRECISION) {
            out.append(Decimals.toBigDecimal(value, scale).toPlainString());
        } else if (scale == 0) {
            out.appendNumber(value.low(), 1);
        } else {
            long unit = Decimals.power(scale);
            if (value.low() < 0) {
                out.appendByte('-');
            }
            out.appendNumber(Math.abs(value.low() / unit), 1).appendByte('.');
            out.appendNumber(Math.abs(value.low() % unit), scale);
        }
    }

    /** Writes the fewest digits that read back as the value, with an exponent below 0.0001 and from 1e+16. */
    public static void appendFloating(double value, boolean single, TextBuilder out) {
        if (!Double.isFinite(value)) {
            out.append(Double.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf");
            return;
        }
        // Before Java 19, Double.toString is slower and sometimes gives a digit too many.
        String shortest = single ? NumberOutput.toString((float) value, true) : NumberOutput.toString(value, true);
        int mark = shortest.indexOf('E');
        if (mark < 0) {
            out.append(shortest);
            return;
        }
        int exponent = Integer.parseInt(shortest, mark + 1, shortest.length(), 10);
        if (exponent >= -4 && exponent < 16) {
            BigDecimal number = new BigDecimal(shortest).stripTrailingZeros();
            out.append(number.setScale(Math.max(1, number.scale()), RoundingMode.UNNECESSARY)
                    .toPlainString());
        } else {
            out.append(shortest.substring(0, shortest.startsWith(".0", mark - 2) ? mark - 2 : mark));
            out.append(exponent < 0 ? "e" : "e+").appendNumber(exponent, 2);
        }
    }
}
