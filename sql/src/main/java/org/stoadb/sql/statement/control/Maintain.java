package org.stoadb.sql.statement.control;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.stoadb.engine.store.Maintenance;
import org.stoadb.error.SqlState;
import org.stoadb.sql.statement.Binder;
import org.stoadb.sql.statement.Command;
import org.stoadb.sql.statement.Execution;
import org.stoadb.sql.statement.Listing;
import org.stoadb.sql.statement.Outcome;
import org.stoadb.sql.statement.Statement;

/** VACUUM, CHECK DATABASE and BACKUP TO. They work on the last commit, and are part of no transaction. */
public record Maintain(Consumer<Execution> action) implements Statement, Command {
    public static final Statement VACUUM = new Maintain(Maintain::vacuum);

    public static final Statement CHECK = new Listing(Listing.text("result"), execution -> {
        maintenance(execution).check();
        return List.of(List.of("ok"));
    });

    public static Statement backUpTo(String path) {
        return new Maintain(execution -> {
            try {
                maintenance(execution).backUpTo(Path.of(path));
            } catch (InvalidPathException e) {
                throw SqlState.INVALID_ARGUMENT.error("cannot back up: " + e.getMessage(), e);
            }
        });
    }

    private static void vacuum(Execution execution) {
        if (execution.session().inTransaction()) {
            throw SqlState.INVALID_TRANSACTION_STATE.error(
                    "VACUUM cannot run in a transaction; COMMIT or ROLLBACK first");
        }
        // Its own snapshot would keep the old blocks in place.
        execution.transaction().rollback();
        maintenance(execution).vacuum(execution.session().settings().transactions());
    }

    private static Maintenance maintenance(Execution execution) {
        return new Maintenance(execution.session().store(), execution.context());
    }

    @Override
    public Command bind(Binder binder) {
        return this;
    }

    @Override
    public boolean readsSnapshot() {
        return false;
    }

    @Override
    public boolean joinsTransaction() {
        return false;
    }

    @Override
    public Outcome run(Execution execution) {
        action.accept(execution);
        return Outcome.DONE;
    }
}
