package org.stoadb.sql.statement.define;

import org.stoadb.engine.schema.Names;
import org.stoadb.engine.store.Transaction;
import org.stoadb.error.SqlState;
import org.stoadb.sql.statement.Execution;
import org.stoadb.sql.statement.system.InformationSchema;

/** CREATE SCHEMA. */
public record CreateSchema(String name, OnExisting onExisting) implements Definition {
    @Override
    public void apply(Execution execution) {
        Transaction transaction = execution.transaction();
        transaction.lock();
        if (Names.same(name, InformationSchema.NAME)) {
            throw SqlState.DUPLICATE_OBJECT.error("schema " + Names.quote(name) + " is built in");
        } else if (onExisting == OnExisting.FAIL || transaction.catalog().findSchema(name) == null) {
            transaction.createSchema(name);
        }
    }
}
