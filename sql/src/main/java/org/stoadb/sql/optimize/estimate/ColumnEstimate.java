package org.stoadb.sql.optimize.estimate;

import org.jspecify.annotations.Nullable;
import org.stoadb.sql.optimize.algebra.ScanNode;
import org.stoadb.storage.statistics.ChunkStatistics;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;
import org.stoadb.type.Int128;

/**
 * A guess at the values of one column.
 *
 * @param distinct how many differ
 * @param domain how many differed before any filter
 * @param min the least as it is held, or NaN if unknown
 * @param nullShare the share of rows that are NULL
 * @param scanned whether a join's keys could reach the scan of this column
 * @param origin the scan whose row decides the value, if there is one
 */
public record ColumnEstimate(
        double distinct,
        double domain,
        double min,
        double max,
        double nullShare,
        boolean scanned,
        @Nullable ScanNode origin) {
    static ColumnEstimate unknown(double distinct) {
        return new ColumnEstimate(distinct, distinct, Double.NaN, Double.NaN, 0.01, false, null);
    }

    static ColumnEstimate of(ChunkStatistics statistics, DataType type, ScanNode origin) {
        double min = asNumber(statistics.min());
        double max = asNumber(statistics.max());
        double distinct = Math.max(1, Math.min(statistics.distinctCount(), statistics.rowCount()));
        boolean longs = type.form() == Form.LONG;
        if (longs && max >= min) {
            distinct = Math.min(distinct, max - min + 1);
        }
        return new ColumnEstimate(
                distinct,
                distinct,
                min,
                max,
                statistics.nullCount() / (double) Math.max(1, statistics.rowCount()),
                longs,
                origin);
    }

    static double asNumber(@Nullable Object value) {
        if (value instanceof Int128 wide) {
            return wide.toBigInteger().doubleValue();
        }
        return value instanceof Number number ? number.doubleValue() : Double.NaN;
    }

    ColumnEstimate withDistinct(double count) {
        return new ColumnEstimate(Math.max(1, count), domain, min, max, nullShare, scanned, origin);
    }

    ColumnEstimate materialized() {
        return new ColumnEstimate(distinct, domain, min, max, nullShare, false, origin);
    }

    /** How many of the distinct values of some rows are left when a random share of the rows is kept. */
    public static double surviving(double distinct, double rows, double share) {
        return share >= 1
                ? distinct
                : Math.max(1, -distinct * Math.expm1(Math.max(1, rows / distinct) * Math.log1p(-share)));
    }
}
