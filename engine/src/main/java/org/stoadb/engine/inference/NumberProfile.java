package org.stoadb.engine.inference;

import org.jspecify.annotations.Nullable;
import org.stoadb.type.DataType;

/** What the numbers of a column have in common when read with one decimal mark. */
final class NumberProfile {
    /** More fixed places than this mark measurements, and would leave a DECIMAL little room to grow. */
    private static final int MAX_AMOUNT_SCALE = 9;

    private boolean ruledOut;
    private boolean anyFinite;
    private boolean anyCode;
    private boolean anyGrouped;
    private boolean anyPlusSign;
    private boolean anyNegative;
    private boolean anyFloating;
    private boolean anyBeyondLong;
    private boolean anyBeyondDouble;
    private int minScale = Integer.MAX_VALUE;
    private int maxScale;
    private int maxWholeDigits;

    void add(NumberText number) {
        anyFinite |= number.finite;
        anyCode |= number.isCode();
        anyGrouped |= number.grouped;
        anyPlusSign |= number.plusSign;
        anyNegative |= number.negative;
        anyFloating |= number.hasExponent || !number.finite;
        minScale = Math.min(minScale, number.scale);
        maxScale = Math.max(maxScale, number.scale);
        maxWholeDigits = Math.max(maxWholeDigits, number.wholeDigits);
        anyBeyondLong = anyBeyondLong || anyFloating || !number.fitsLong();
        anyBeyondDouble = anyBeyondDouble || !number.fitsDouble();
    }

    void add(NumberProfile other) {
        ruledOut |= other.ruledOut;
        anyFinite |= other.anyFinite;
        anyCode |= other.anyCode;
        anyGrouped |= other.anyGrouped;
        anyPlusSign |= other.anyPlusSign;
        anyNegative |= other.anyNegative;
        anyFloating |= other.anyFloating;
        anyBeyondLong |= other.anyBeyondLong;
        anyBeyondDouble |= other.anyBeyondDouble;
        minScale = Math.min(minScale, other.minScale);
        maxScale = Math.max(maxScale, other.maxScale);
        maxWholeDigits = Math.max(maxWholeDigits, other.maxWholeDigits);
    }

    /** Notes a number that this mark cannot read. */
    void ruleOut() {
        ruledOut = true;
    }

    boolean isPossible() {
        return !ruledOut;
    }

    boolean anyGrouped() {
        return anyGrouped;
    }

    /** The first type that keeps every value, or null if none does. */
    @Nullable
    DataType type() {
        if (anyCode || !anyFinite) {
            return null;
        } else if (anyFloating) {
            return anyBeyondDouble ? null : DataType.DOUBLE;
        } else if (maxScale == 0) {
            // A plus sign among whole numbers, and never a minus, marks telephone numbers.
            return anyPlusSign && !anyNegative ? null : anyBeyondLong ? longDecimal() : DataType.BIGINT;
        } else if (minScale == maxScale
                && maxScale <= MAX_AMOUNT_SCALE
                && maxWholeDigits + maxScale <= DataType.MAX_LONG_PRECISION) {
            return DataType.decimal(DataType.MAX_LONG_PRECISION, maxScale);
        }
        return anyBeyondDouble ? longDecimal() : DataType.DOUBLE;
    }

    private @Nullable DataType longDecimal() {
        return maxWholeDigits + maxScale <= DataType.MAX_PRECISION
                ? DataType.decimal(DataType.MAX_PRECISION, maxScale)
                : null;
    }
}
