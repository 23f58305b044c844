package org.stoadb.sql.statement.change;

import org.apache.calcite.sql.SqlNodeList;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.schema.TableName;
import org.stoadb.sql.statement.Binder;
import org.stoadb.sql.statement.Command;
import org.stoadb.sql.statement.Scope;
import org.stoadb.sql.statement.Statement;

/** A statement that changes rows, after a WITH clause. */
public record WithChange(SqlNodeList items, Statement change) implements Statement {
    @Override
    public Command bind(Binder binder) {
        binder.define(items);
        return change.bind(binder);
    }

    @Override
    public boolean returnsRows() {
        return change.returnsRows();
    }

    @Override
    public @Nullable TableName target(Scope scope) {
        return change.target(scope);
    }
}
