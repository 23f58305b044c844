package org.stoadb.engine.join;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.batch.SelectedBatch;
import org.stoadb.engine.expression.Coalesce;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.type.DataType;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/**
 * Finds the unmatched probe rows of a {@link JoinKind#MARK} join for which the condition is NULL with some build row.
 * That takes a NULL in a plain key on either side, or a NULL residual, so most data costs nothing here.
 */
final class UnknownMatches {
    private final Join join;
    private final JoinTable table;
    private final QueryContext context;
    private final List<JoinKey> plainKeys;
    private final List<JoinKey> nullSafeKeys;
    private final @Nullable JoinTable rowsWithNullKeys;
    private @Nullable JoinTable allRows;

    UnknownMatches(Join join, JoinTable table, QueryContext context) {
        this.join = join;
        this.table = table;
        this.context = context;
        this.plainKeys = join.keys().stream().filter(key -> !key.nullSafe()).toList();
        this.nullSafeKeys = join.keys().stream().filter(JoinKey::nullSafe).toList();
        this.rowsWithNullKeys = indexRowsWithNullKeys();
    }

    private @Nullable JoinTable indexRowsWithNullKeys() {
        Batch build = table.rows().asBatch();
        List<Vector> keys = nullable(build, plainKeys.stream().mapToInt(JoinKey::buildColumn));
        if (keys.isEmpty()) {
            return null;
        }
        int[] rows = IntStream.range(0, build.rowCount())
                .filter(row -> anyNull(keys, row))
                .toArray();
        RowBuffer subset = new RowBuffer(table.rows().types());
        subset.append(build, rows, rows.length);
        context.reserve(JoinTable.PURPOSE).resize(subset.retainedBytes());
        return new JoinTable(subset, nullSafeKeys, context);
    }

    private synchronized JoinTable allRows() {
        if (allRows == null) {
            allRows = new JoinTable(table.rows(), nullSafeKeys, context);
        }
        return allRows;
    }

    /** TRUE for a pair on which the plain keys and the residual are all TRUE or NULL. */
    private Expression conditionIsNotFalse() {
        List<DataType> probeTypes = join.probe().types();
        List<Expression> terms = new ArrayList<>();
        for (JoinKey key : plainKeys) {
            terms.add(new Comparison(
                    Comparison.Operator.EQUAL,
                    new Column(key.probeColumn(), probeTypes.get(key.probeColumn())),
                    new Column(
                            probeTypes.size() + key.buildColumn(),
                            table.rows().types().get(key.buildColumn()))));
        }
        if (join.residual() != null) {
            terms.add(join.residual());
        }
        return new Coalesce(List.of(Expressions.and(terms), Literal.TRUE));
    }

    private static List<Vector> nullable(Batch batch, IntStream columns) {
        return columns.mapToObj(batch::column)
                .filter(vector -> vector.nulls() != null)
                .toList();
    }

    private static boolean anyNull(List<Vector> keys, int row) {
        for (Vector key : keys) {
            if (key.isNull(row)) {
                return true;
            }
        }
        return false;
    }

    /** One thread's search. */
    final class Finder {
        private final int[] rows = new int[Batch.MAX_ROWS];
        private final boolean[] found = new boolean[Batch.MAX_ROWS];
        private final SelectedBatch undecided = new SelectedBatch(join.probe().types());
        private final @Nullable Matcher onEqualKeys = join.residual() == null ? null : matcher(table);
        private final @Nullable Matcher onNullBuildKeys = rowsWithNullKeys == null ? null : matcher(rowsWithNullKeys);
        private @Nullable Matcher onAllRows;

        /** Turns the FALSE flags of such rows into NULL. */
        void setNulls(Batch probe, LongVector flags) {
            List<Vector> keys = nullable(probe, plainKeys.stream().mapToInt(JoinKey::probeColumn));
            if (!keys.isEmpty()) {
                onAllRows = onAllRows == null ? matcher(allRows()) : onAllRows;
                search(onAllRows, probe, row -> anyNull(keys, row), flags);
            }
            search(onNullBuildKeys, probe, row -> !anyNull(keys, row), flags);
            search(onEqualKeys, probe, row -> true, flags);
        }

        private void search(@Nullable Matcher matcher, Batch probe, IntPredicate applies, LongVector flags) {
            if (matcher == null) {
                return;
            }
            int count = 0;
            for (int row = 0; row < probe.rowCount(); row++) {
                if (flags.values()[row] == 0 && !flags.isNull(row) && applies.test(row)) {
                    rows[count++] = row;
                }
            }
            if (count > 0) {
                matcher.flagMatchedProbeRows(undecided.show(probe, rows, count), found);
            }
            for (int i = 0; i < count; i++) {
                if (found[i]) {
                    flags.setNull(rows[i]);
                }
            }
        }

        private Matcher matcher(JoinTable candidates) {
            return new Matcher(new KeyCandidates(candidates), join.probe().types(), conditionIsNotFalse(), context);
        }
    }
}
