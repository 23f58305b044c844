package org.stoadb.sql.statement;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.type.DataType.Field;

/** A statement that is ready to run. It holds no data, so sessions may share it and run it many times. */
public interface Command {
    /** Changes nothing if it fails. */
    Outcome run(Execution execution);

    /** The columns of the rows that it gives, if any. */
    default List<Field> columns() {
        return List.of();
    }

    /** The plan of the rows that it reads, for EXPLAIN. */
    default @Nullable Plan plan() {
        return null;
    }
}
