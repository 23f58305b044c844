package org.stoadb.engine.scan;

import java.util.ArrayList;
import java.util.List;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Hints.WholeRuns;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Stage;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.store.Transaction;
import org.stoadb.engine.table.RowGroup;
import org.stoadb.engine.table.Table;
import org.stoadb.storage.statistics.ChunkStatistics;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;

/**
 * The rows of a table that meet some conditions, in order.
 *
 * @param columns for each output column, its position in the table, or {@link #ROW_ID}
 * @param conditions over the output columns
 */
public record Scan(TableName table, List<Integer> columns, List<DataType> types, List<Expression> conditions)
        implements Plan {
    /** Stands for a BIGINT column with each row's id. */
    public static final int ROW_ID = -1;

    /** Longer runs would leave too few morsels to share between threads. */
    private static final int MAX_MEAN_RUN = 1024;

    public Scan(TableName table, List<Integer> columns, List<DataType> types) {
        this(table, columns, types, List.of());
    }

    public Scan where(List<Expression> moreConditions) {
        List<Expression> all = new ArrayList<>(conditions);
        all.addAll(moreConditions);
        return new Scan(table, columns, types, all);
    }

    @Override
    public List<Plan> inputs() {
        return List.of();
    }

    @Override
    public String describe() {
        return "Scan " + table + " columns " + columns
                + (conditions.isEmpty() ? "" : " where " + Expressions.and(conditions));
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        Table source = Transaction.catalogOf(context).table(table);
        ScanConditions split = new ScanConditions(this, hints, context);
        List<RowGroup> rowGroups =
                source.rowGroups().stream().filter(split::mayMatch).toList();
        Morsels morsels = new Morsels(rowGroups, grantWholeRuns(source, hints), context.settings());
        Pipeline rows = Pipeline.of(
                types,
                Stage.ofMorsels(
                        morsels.count(), claims -> new ScanCursor(this, morsels, claims, split.checks(), context)));
        return split.rest().isEmpty() ? rows : FilterCursor.filter(rows, Expressions.and(split.rest()), context);
    }

    /** Returns the column whose runs no morsel may split, or {@link Morsels#ANY_BORDER}. */
    private int grantWholeRuns(Table source, Hints hints) {
        for (WholeRuns wish : hints.runs()) {
            int column = columns.get(wish.column());
            if (column != ROW_ID && types.get(wish.column()).form() == Form.LONG) {
                ChunkStatistics statistics = source.statistics(column);
                if (statistics.ascending() && statistics.distinctCount() * MAX_MEAN_RUN >= source.rowCount()) {
                    wish.grant().run();
                    return wish.column();
                }
            }
        }
        return Morsels.ANY_BORDER;
    }
}
