package org.stoadb.sql.statement.change;

import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.change.TableChange;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.Collector;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.vector.LongVector;

/** Adds to the engine's steps what only SQL knows: CHECK conditions, and keeping the rows for RETURNING. */
final class RowChanges {
    private final TableDefinition table;
    private final Checks checks;
    private final TableChange change;
    private final @Nullable RowBuffer returned;
    private final QueryContext context;
    private final Reservation memory;

    RowChanges(
            TableDefinition table,
            Checks checks,
            TableChange change,
            @Nullable RowBuffer returned,
            QueryContext context) {
        this.table = table;
        this.checks = checks;
        this.change = change;
        this.returned = returned;
        this.context = context;
        this.memory = context.reserve("RETURNING");
    }

    /** For looking rows up. */
    TableChange table() {
        return change;
    }

    /** Fills in the identity columns of whole rows. */
    Pipeline numbered(Pipeline rows) {
        Pipeline numbered = rows;
        for (int column = 0; column < table.columns().size(); column++) {
            if (table.columns().get(column).identity() != null) {
                numbered = change.numbered(numbered, column);
            }
        }
        return numbered;
    }

    long insert(Pipeline rows) {
        Pipeline checked = checks.enforce(numbered(rows), context);
        if (returned == null) {
            return change.insert(checked);
        }
        RowBuffer inserted = collect(checked);
        keep(inserted.asBatch());
        return change.insert(Ranges.of(inserted, context));
    }

    /** Takes rows of an id and then the columns' new values. */
    long update(List<Integer> columns, Pipeline changes) {
        if (returned == null && !checks.readAny(columns)) {
            return change.update(columns, changes);
        }
        RowBuffer rows = collect(changes);
        long count = change.update(columns, Ranges.of(rows, context));
        UnaryOperator<Batch> checker = checks.newChecker(context);
        fetch(rows, batch -> keep(checker.apply(batch)));
        return count;
    }

    /** Takes rows that start with an id. */
    long delete(Pipeline rowIds) {
        if (returned == null) {
            return change.delete(rowIds);
        }
        RowBuffer rows = collect(rowIds);
        fetch(rows, this::keep);
        return change.delete(Ranges.of(rows, context));
    }

    RowBuffer collect(Pipeline rows) {
        return Collector.collect(rows, context, "changing " + table.name().quoted());
    }

    /** Shows each of the table's rows whose id is in the first column, once. */
    private void fetch(RowBuffer rows, Consumer<Batch> reader) {
        long[] ids =
                new LongLinkedOpenHashSet(((LongVector) rows.column(0)).values(), 0, rows.rowCount()).toLongArray();
        for (int from = 0; from < ids.length; from += Batch.MAX_ROWS) {
            context.checkCancelled();
            long[] some = Arrays.copyOfRange(ids, from, Math.min(ids.length, from + Batch.MAX_ROWS));
            reader.accept(change.fetch(some, some.length));
        }
    }

    private void keep(Batch rows) {
        if (returned != null) {
            returned.append(rows);
            memory.resize(returned.retainedBytes());
        }
    }
}
