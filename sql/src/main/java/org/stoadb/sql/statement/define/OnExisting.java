package org.stoadb.sql.statement.define;

import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.store.Transaction;

/** What CREATE does if the name is taken. */
public enum OnExisting {
    FAIL,
    /** IF NOT EXISTS */
    KEEP,
    /** OR REPLACE */
    REPLACE;

    boolean keeps(TableName name, Transaction transaction) {
        return this == KEEP && transaction.catalog().find(name) != null;
    }

    /** Drops the table that is to be replaced, if there is one. */
    void makeRoom(TableName name, Transaction transaction) {
        if (this == REPLACE && transaction.catalog().findTable(name) != null) {
            transaction.drop(name, false);
        }
    }
}
