package org.stoadb.sql;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.type.DataType.Field;

/** What a statement gives: rows that stream, or a count of changed rows. Close it to free what it holds. */
public final class Result implements AutoCloseable {
    Result() {}

    public boolean hasRows() {
        return !columns().isEmpty();
    }

    /** Empty if the statement gives no rows. */
    public List<Field> columns() {
        return List.of();
    }

    /** The next batch, never empty and valid until the next call; or null at the end. */
    public @Nullable Batch next() {
        return null;
    }

    public long changedRowCount() {
        return 0;
    }

    /** What the user should be told besides, such as an import's receipt. */
    public List<String> notices() {
        return List.of();
    }

    @Override
    public void close() {}
}
