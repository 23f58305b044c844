package org.stoadb.type;

/** SQL's order of doubles: NaN equals itself and is the greatest, and the two zeros are equal. */
public final class Doubles {
    private Doubles() {}

    /** A long that compares, and is equal, as the value does. */
    public static long orderKey(double value) {
        return flipNegative(Double.doubleToLongBits(value + 0.0));
    }

    public static double fromOrderKey(long key) {
        return Double.longBitsToDouble(flipNegative(key));
    }

    public static int compare(double left, double right) {
        return Double.compare(left + 0.0, right + 0.0);
    }

    private static long flipNegative(long bits) {
        return bits ^ ((bits >> 63) >>> 1);
    }
}
