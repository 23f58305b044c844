package org.stoadb.sql.statement;

import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.store.Transaction;

/** Where a command runs. */
public record Execution(SessionState session, Transaction transaction, QueryContext context) {
    /** The names as they are now, after any changes so far. */
    public Scope scope() {
        return session.scope(transaction);
    }
}
