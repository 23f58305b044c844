package org.stoadb.sql.statement;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.schema.TableName;

/** A statement as the parser found it. */
public interface Statement {
    /** Resolves names and plans queries, which may rewrite the statement's trees: bind each instance only once. */
    Command bind(Binder binder);

    default boolean returnsRows() {
        return false;
    }

    /** The table that it writes rows to. That is locked before planning, so that the plan sees the latest commit. */
    default @Nullable TableName target(Scope scope) {
        return null;
    }

    /** Whether it holds its transaction's snapshot while it runs. */
    default boolean readsSnapshot() {
        return true;
    }

    /** Whether it begins a transaction when autocommit is off. */
    default boolean joinsTransaction() {
        return true;
    }
}
