package org.stoadb.engine.expression.compile;

import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Set;
import org.stoadb.type.Bytes;
import org.stoadb.type.Doubles;
import org.stoadb.type.Int128;

/**
 * Comparisons, negation and membership as row routines. Those on numbers give 0 or 1 by arithmetic: a condition would
 * be compiled to a branch whenever the first queries to run made it look predictable.
 */
public final class Predicates {
    private Predicates() {}

    public static long not(long truth) {
        return truth ^ 1;
    }

    public static long equalLong(long left, long right) {
        long difference = left ^ right;
        return ~(difference | -difference) >>> 63;
    }

    /** The sign of the difference, corrected where the subtraction overflows. */
    public static long lessLong(long left, long right) {
        long difference = left - right;
        return (difference ^ ((left ^ right) & (difference ^ left))) >>> 63;
    }

    public static long equalDouble(double left, double right) {
        return equalLong(Doubles.orderKey(left), Doubles.orderKey(right));
    }

    public static long lessDouble(double left, double right) {
        return lessLong(Doubles.orderKey(left), Doubles.orderKey(right));
    }

    public static boolean equalInt128(Int128 left, Int128 right) {
        return left.compareTo(right) == 0;
    }

    public static boolean lessInt128(Int128 left, Int128 right) {
        return left.compareTo(right) < 0;
    }

    public static boolean equalBytes(Bytes left, Bytes right) {
        return left.equals(right);
    }

    public static boolean lessBytes(Bytes left, Bytes right) {
        return left.compareTo(right) < 0;
    }

    /** A value outside the bitmap reads its first bit, and masks it off. */
    public static long inBitmap(long value, long first, long[] bits) {
        long offset = value - first;
        long inside = lessLong(offset ^ Long.MIN_VALUE, ((long) Long.SIZE * bits.length) ^ Long.MIN_VALUE);
        return (bits[(int) ((offset & -inside) >>> 6)] >>> offset) & inside;
    }

    public static boolean inLong(long value, LongSet candidates) {
        return candidates.contains(value);
    }

    public static boolean inDouble(double value, LongSet candidates) {
        return candidates.contains(Doubles.orderKey(value));
    }

    public static boolean inInt128(Int128 value, Set<?> candidates) {
        return candidates.contains(value);
    }

    public static boolean inBytes(Bytes value, Set<?> candidates) {
        return candidates.contains(value);
    }
}
