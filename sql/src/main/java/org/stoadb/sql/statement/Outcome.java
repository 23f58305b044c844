package org.stoadb.sql.statement;

import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.cast.JavaValues;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;
import org.stoadb.vector.Vector;

/**
 * What running a command gives.
 *
 * @param changedRowCounts one for each list of parameters
 */
public record Outcome(long[] changedRowCounts, @Nullable Pipeline rows) {
    public static final Outcome DONE = changed(0);

    public static Outcome changed(long rowCount) {
        return new Outcome(new long[] {rowCount}, null);
    }

    public static Outcome rows(Pipeline rows) {
        return new Outcome(DONE.changedRowCounts, rows);
    }

    /** Copies rows of Java objects into vectors. */
    public static RowBuffer buffer(List<Field> columns, List<? extends List<?>> rows) {
        List<DataType> types = columns.stream().map(Field::type).toList();
        Vector[] vectors = new Vector[types.size()];
        Arrays.setAll(
                vectors,
                column -> Vector.ofValues(
                        types.get(column).form(),
                        rows.stream()
                                .map(row -> JavaValues.fromJava(row.get(column), types.get(column), ZoneOffset.UTC))
                                .toArray()));
        return new RowBuffer(types, vectors, rows.size());
    }
}
