package org.stoadb.sql.statement;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.memory.MemoryBudget;
import org.stoadb.engine.store.Store;
import org.stoadb.engine.store.TemporarySchema;
import org.stoadb.engine.store.Transaction;
import org.stoadb.error.SqlState;
import org.stoadb.sql.setting.SessionSettings;
import org.stoadb.sql.setting.Setting;
import org.stoadb.sql.setting.SettingText;

/** What lasts from one statement to the next: settings, temporary tables and the open transaction. */
public final class SessionState implements AutoCloseable {
    private final Store store;
    private final MemoryBudget budget;
    private final TemporarySchema temporary;
    private final SessionSettings initial;
    private final long initialMemoryLimit;
    private volatile SessionSettings settings;
    private volatile boolean autoCommit = true;
    private volatile @Nullable Transaction open;

    /** One statement's use of a transaction, which is either the session's or one of its own. */
    public record Use(Transaction transaction, boolean own) implements AutoCloseable {
        public void succeed() {
            if (own && !transaction.hasEnded()) {
                transaction.commit();
            }
        }

        @Override
        public void close() {
            if (own) {
                transaction.close();
            }
        }
    }

    public SessionState(Store store, MemoryBudget budget, SessionSettings initial) {
        this.store = store;
        this.budget = budget;
        this.temporary = new TemporarySchema(budget);
        this.initial = initial;
        this.initialMemoryLimit = budget.limitBytes();
        this.settings = initial;
    }

    /** The open transaction, which a statement that {@code joins} begins if autocommit is off; or else a new one. */
    public Use use(boolean joins) {
        if (open == null && joins && !autoCommit) {
            open = newTransaction();
        }
        Transaction current = open;
        return current == null ? new Use(newTransaction(), true) : new Use(current, false);
    }

    private Transaction newTransaction() {
        return store.begin(temporary, settings.transactions());
    }

    public Scope scope(Transaction transaction) {
        return new Scope(transaction.catalog(), settings.schema());
    }

    public boolean autoCommit() {
        return autoCommit;
    }

    public void setAutoCommit(boolean wanted) {
        if (wanted && !autoCommit) {
            commit();
        }
        autoCommit = wanted;
    }

    public boolean inTransaction() {
        return open != null;
    }

    public void begin(boolean readOnly) {
        if (open != null) {
            throw SqlState.INVALID_TRANSACTION_STATE.error(
                    "a transaction is already open; COMMIT or ROLLBACK it first");
        }
        open = store.begin(temporary, (readOnly ? settings.with(Setting.READ_ONLY, "true") : settings).transactions());
    }

    public void commit() {
        end(Transaction::commit);
    }

    public void rollback() {
        end(Transaction::rollback);
    }

    /** The transaction that savepoints belong to, which begins now if autocommit is off. */
    public Transaction explicitTransaction() {
        if (open == null && autoCommit) {
            throw SqlState.INVALID_TRANSACTION_STATE.error(
                    "savepoints need a transaction; BEGIN one, or turn autocommit off");
        }
        return use(true).transaction();
    }

    public Store store() {
        return store;
    }

    private void end(Consumer<Transaction> ending) {
        Transaction current = open;
        open = null;
        if (current != null) {
            ending.accept(current);
        }
    }

    public SessionSettings settings() {
        return settings;
    }

    public String get(Setting setting) {
        return settings.get(setting, budget.limitBytes());
    }

    public boolean wasOpenedReadOnly() {
        return initial.transactions().readOnly();
    }

    public void set(Setting setting, String value) {
        SessionSettings changed = settings.with(setting, setting == Setting.SCHEMA ? existingSchema(value) : value);
        if (wasOpenedReadOnly() && !changed.transactions().readOnly()) {
            throw SqlState.READ_ONLY.error("the database was opened read-only; connect again to change it");
        } else if (open != null && !changed.transactions().equals(settings.transactions())) {
            throw SqlState.INVALID_TRANSACTION_STATE.error(
                    setting.key() + " cannot change during a transaction; COMMIT or ROLLBACK first");
        } else if (setting == Setting.MEMORY_LIMIT) {
            budget.setLimitBytes(new SettingText(setting, value).bytes());
        }
        settings = changed;
    }

    /** Goes back to the value that the session began with. */
    public void reset(Setting setting) {
        set(setting, initial.get(setting, initialMemoryLimit));
    }

    private String existingSchema(String name) {
        try (Use use = use(false)) {
            return scope(use.transaction()).existingSchema(name);
        }
    }

    @Override
    public void close() {
        try (temporary) {
            rollback();
        }
    }
}
