package org.stoadb.engine.aggregate;

import java.util.List;
import java.util.TreeSet;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.spill.PartitionReader;
import org.stoadb.engine.spill.PartitionedRows;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** The input rows that a thread did not group at once, in partitions, with only the columns that the grouping reads. */
final class OverflowRows {
    private final int inputWidth;
    private final QueryContext context;
    private final List<Integer> usedColumns;
    private final List<DataType> usedTypes;
    private final PartitionedRows rows;

    OverflowRows(Grouping grouping, QueryContext context) {
        TreeSet<Integer> used = new TreeSet<>(grouping.keys());
        for (AggregateCall call : grouping.calls()) {
            used.addAll(call.arguments());
            used.add(call.filter());
        }
        used.remove(AggregateCall.NO_FILTER);
        this.inputWidth = grouping.inputTypes().size();
        this.context = context;
        this.usedColumns = List.copyOf(used);
        this.usedTypes = usedColumns.stream().map(grouping.inputTypes()::get).toList();
        List<Integer> keys = grouping.keys().stream().map(usedColumns::indexOf).toList();
        this.rows = new PartitionedRows(usedTypes, keys, Grouping.PURPOSE, context);
    }

    void add(Batch batch) {
        rows.accept(Batch.of(
                batch.rowCount(), usedColumns.stream().map(batch::column).toArray(Vector[]::new)));
    }

    /** Must be called after the last {@link #add}. */
    void flush() {
        rows.flush();
    }

    /** Adds the rows of one partition to a table. Threads may take different partitions at once. */
    void take(int partition, GroupTable table) {
        PartitionReader reader = new PartitionReader(usedTypes, context);
        reader.open(rows, partition);
        Vector[] columns = new Vector[inputWidth];
        for (Batch batch; (batch = reader.next()) != null; ) {
            for (int i = 0; i < usedColumns.size(); i++) {
                columns[usedColumns.get(i)] = batch.column(i);
            }
            table.add(Batch.of(batch.rowCount(), columns));
        }
    }

    void release() {
        rows.release();
    }
}
