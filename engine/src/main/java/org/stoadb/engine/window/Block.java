package org.stoadb.engine.window;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.RangeBatch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.sort.Segments;
import org.stoadb.engine.sort.SortKey;
import org.stoadb.type.DataType;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** One or more whole partitions, sorted, and what the calls of a window share about them. */
final class Block {
    private final RowBuffer rows;
    private final List<SortKey> order;
    private final QueryContext context;
    private final Reservation memory;
    private final Segments partitions;
    private @Nullable Segments peers;

    Block(RowBuffer rows, List<SortKey> partition, List<SortKey> order, QueryContext context, Reservation memory) {
        this.rows = rows;
        this.order = order;
        this.context = context;
        this.memory = memory;
        this.partitions = Segments.of(rows.asBatch(), partition);
        memory.grow(partitions.retainedBytes());
    }

    int rowCount() {
        return rows.rowCount();
    }

    QueryContext context() {
        return context;
    }

    List<SortKey> order() {
        return order;
    }

    Segments partitions() {
        return partitions;
    }

    /** The groups of rows that tie in the window's order. */
    synchronized Segments peers() {
        if (peers == null) {
            peers = partitions.split(rows.asBatch(), order);
            reserve(peers.retainedBytes());
        }
        return peers;
    }

    Expression column(int index) {
        return new Column(index, rows.types().get(index));
    }

    /** Charges a structure to the budget for as long as the block lives. */
    synchronized void reserve(long bytes) {
        memory.grow(bytes);
    }

    /** The expression's value in every row. */
    Vector evaluate(Expression expression) {
        if (expression instanceof Column column) {
            return rows.column(column.index());
        }
        Evaluator evaluator = Evaluator.of(expression, rows.types(), context);
        RangeBatch batch = new RangeBatch(rows);
        Vector values = Vector.of(expression.type().form());
        values.reset(rowCount());
        int batchRows = context.settings().batchRows();
        for (int from = 0; from < rowCount(); from += batchRows) {
            context.checkCancelled();
            int count = Math.min(batchRows, rowCount() - from);
            values.append(from, evaluator.evaluate(batch.show(from, count)), 0, count);
        }
        reserve(values.retainedBytes());
        return values;
    }

    /** As {@link #evaluate}, for a count of rows, which is nearly always a constant. */
    Counts counts(Expression expression) {
        Expression integer = Expressions.cast(expression, DataType.BIGINT);
        return integer.isConstant()
                ? Counts.constant((Long) Evaluator.constant(integer, context))
                : new Counts((LongVector) evaluate(integer), Counts.EACH_ROW);
    }
}
