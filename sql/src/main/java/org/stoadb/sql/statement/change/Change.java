package org.stoadb.sql.statement.change;

import org.stoadb.engine.schema.TableName;
import org.stoadb.sql.statement.Scope;
import org.stoadb.sql.statement.Statement;

/** A statement that changes the rows of one table. */
interface Change extends Statement {
    TargetName name();

    @Override
    default boolean returnsRows() {
        return !name().returning().isEmpty();
    }

    @Override
    default TableName target(Scope scope) {
        return scope.resolve(name().table());
    }
}
