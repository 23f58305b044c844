package org.stoadb.engine.table;

import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.error.SqlState;
import org.stoadb.storage.encoding.ChunkReader;
import org.stoadb.vector.Vector;

/** Checks a stored table: the checksums of all its blocks, and that every value decodes. */
public final class TableCheck {
    private TableCheck() {}

    public static void run(Table table, QueryContext context) {
        table.verifyBlocks(context::checkCancelled);
        List<RowGroup> groups = table.rowGroups();
        for (int i = 1; i < groups.size(); i++) {
            RowGroup previous = groups.get(i - 1);
            if (groups.get(i).firstRowId() < previous.firstRowId() + previous.rowCount()) {
                throw SqlState.CORRUPT.error("table " + table.name().quoted() + " is damaged: two row groups hold row "
                        + groups.get(i).firstRowId() + "; restore it from a backup");
            }
        }
        context.inParallel(groups.size(), i -> decode(table, groups.get(i), context));
    }

    private static void decode(Table table, RowGroup group, QueryContext context) {
        for (int column = 0; column < table.types().size(); column++) {
            context.checkCancelled();
            ChunkReader reader = group.open(column);
            Vector values = Vector.of(table.types().get(column).form());
            for (int row = 0; row < group.rowCount(); row += Batch.MAX_ROWS) {
                reader.read(row, Math.min(Batch.MAX_ROWS, group.rowCount() - row), values);
            }
            reader.recycle();
        }
    }
}
