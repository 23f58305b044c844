package org.stoadb.sql.statement.control;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.store.Transaction;
import org.stoadb.error.SqlState;
import org.stoadb.sql.setting.Setting;
import org.stoadb.sql.statement.Binder;
import org.stoadb.sql.statement.Command;
import org.stoadb.sql.statement.Execution;
import org.stoadb.sql.statement.Outcome;
import org.stoadb.sql.statement.SessionState;
import org.stoadb.sql.statement.Statement;

/** BEGIN, COMMIT, ROLLBACK, the statements of savepoints, SET and RESET. */
public record SessionControl(Consumer<SessionState> action) implements Statement, Command {
    public static final SessionControl COMMIT = ending("COMMIT", SessionState::commit);
    public static final SessionControl ROLLBACK = ending("ROLLBACK", SessionState::rollback);

    public static SessionControl begin(boolean readOnly) {
        return new SessionControl(session -> session.begin(readOnly));
    }

    public static SessionControl savepoint(String name) {
        return onSavepoint(name, Transaction::setSavepoint);
    }

    public static SessionControl rollbackTo(String name) {
        return onSavepoint(name, Transaction::rollbackTo);
    }

    public static SessionControl release(String name) {
        return onSavepoint(name, Transaction::release);
    }

    private static SessionControl onSavepoint(String name, BiConsumer<Transaction, Object> action) {
        return new SessionControl(
                session -> action.accept(session.explicitTransaction(), Names.quote(Names.key(name))));
    }

    /** A null value resets. */
    public static SessionControl set(Setting setting, @Nullable String value) {
        return new SessionControl(session -> {
            if (value == null) {
                session.reset(setting);
            } else {
                session.set(setting, value);
            }
        });
    }

    private static SessionControl ending(String verb, Consumer<SessionState> ending) {
        return new SessionControl(session -> {
            if (session.autoCommit() && !session.inTransaction()) {
                throw SqlState.INVALID_TRANSACTION_STATE.error(
                        "there is no transaction to " + verb + ": without BEGIN, each statement commits by itself");
            }
            ending.accept(session);
        });
    }

    @Override
    public Command bind(Binder binder) {
        return this;
    }

    @Override
    public boolean joinsTransaction() {
        return false;
    }

    @Override
    public Outcome run(Execution execution) {
        action.accept(execution.session());
        return Outcome.DONE;
    }
}
