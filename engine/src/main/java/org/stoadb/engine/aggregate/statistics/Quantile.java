package org.stoadb.engine.aggregate.statistics;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.function.IntUnaryOperator;
import org.stoadb.engine.value.Interval;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;
import org.stoadb.type.Int128;
import org.stoadb.type.TypeKind;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Int128Vector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/**
 * Which values of a sorted group make its quantile. A negative fraction counts from the greatest value down.
 *
 * @param continuous whether to interpolate between two values, or to take the first that reaches the fraction
 */
record Quantile(DataType type, boolean continuous) {
    /** Undoes the error in fractions such as 0.1, which would make a tenth of 30 a little more than 3. */
    private static final double JUST_UNDER_ONE = 1 - 1e-15;

    /** The fraction in a row of the arguments; the median has none. */
    static double fraction(Vector[] arguments, int row) {
        return arguments.length < 2 ? 0.5 : ((DoubleVector) arguments[1]).values()[row];
    }

    /** Takes the fraction from the row of the least value. */
    void compute(Vector[] arguments, int size, IntUnaryOperator rowOfRank, Vector target, int targetRow) {
        double fraction = fraction(arguments, arguments.length < 2 ? 0 : rowOfRank.applyAsInt(0));
        compute(fraction, arguments[0], size, rowOfRank, target, targetRow);
    }

    /** Asks for one rank, or for one and then the next. */
    void compute(double fraction, Vector values, int size, IntUnaryOperator rowOfRank, Vector target, int targetRow) {
        if (!(Math.abs(fraction) <= 1)) {
            throw SqlState.INVALID_ARGUMENT.error("the fraction of a quantile is " + fraction + "; it must be 0 to 1");
        }
        boolean descending = Math.copySign(1, fraction) < 0;
        if (!continuous) {
            int rank = Math.max(1, (int) Math.ceil(size * Math.abs(fraction) * JUST_UNDER_ONE)) - 1;
            target.setFrom(targetRow, values, rowOfRank.applyAsInt(descending ? size - 1 - rank : rank));
            return;
        }
        double place = (size - 1) * (descending ? 1 + fraction : fraction);
        int rank = (int) place;
        int low = rowOfRank.applyAsInt(rank);
        int high = rank == place ? low : rowOfRank.applyAsInt(rank + 1);
        if (values.compare(low, values, high) == 0) {
            target.setFrom(targetRow, values, low);
        } else {
            target.setValue(targetRow, between(values, low, high, place - rank));
        }
    }

    private Object between(Vector values, int low, int high, double weight) {
        if (values instanceof DoubleVector doubles) {
            return doubles.values()[low] * (1 - weight) + doubles.values()[high] * weight;
        } else if (values instanceof LongVector longs) {
            return between(longs.values()[low], longs.values()[high], weight);
        }
        Int128 from = ((Int128Vector) values).get(low);
        Int128 to = ((Int128Vector) values).get(high);
        if (type.kind() == TypeKind.INTERVAL) {
            long micros = between(from.high(), to.high(), weight);
            long day = Interval.pack(0, 1, 0).high();
            return Interval.pack(0, micros / day, micros % day);
        }
        return Int128.of(between(from.toBigInteger(), to.toBigInteger(), weight));
    }

    private static long between(long low, long high, double weight) {
        return between(BigInteger.valueOf(low), BigInteger.valueOf(high), weight)
                .longValue();
    }

    /** Rounds towards zero. */
    private static BigInteger between(BigInteger low, BigInteger high, double weight) {
        BigDecimal step = new BigDecimal(high.subtract(low)).multiply(BigDecimal.valueOf(weight));
        return new BigDecimal(low).add(step).toBigInteger();
    }
}
