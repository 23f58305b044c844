package org.stoadb.sql.statement.define;

import org.stoadb.sql.statement.Binder;
import org.stoadb.sql.statement.Command;
import org.stoadb.sql.statement.Execution;
import org.stoadb.sql.statement.Outcome;
import org.stoadb.sql.statement.Statement;

/** A statement that needs no planning, and that changes the catalog wholly or not at all. */
interface Definition extends Statement, Command {
    void apply(Execution execution);

    @Override
    default Command bind(Binder binder) {
        return this;
    }

    @Override
    default Outcome run(Execution execution) {
        return execution.transaction().atomically(() -> {
            apply(execution);
            return Outcome.DONE;
        });
    }
}
