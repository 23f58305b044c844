package org.stoadb.sql.statement.define;

import java.util.List;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.store.Transaction;
import org.stoadb.sql.statement.Execution;
import org.stoadb.sql.statement.ObjectName;
import org.stoadb.sql.statement.Scope;
import org.stoadb.sql.statement.StoredSql;

/** CREATE TABLE with a list of columns. */
public record CreateTable(ObjectName name, OnExisting onExisting, TableElements elements) implements Definition {
    @Override
    public TableName target(Scope scope) {
        return scope.place(name);
    }

    @Override
    public void apply(Execution execution) {
        Transaction transaction = execution.transaction();
        TableName place = target(execution.scope());
        if (!onExisting.keeps(place, transaction)) {
            onExisting.makeRoom(place, transaction);
            elements.columns().forEach(StoredSql::defaultOf);
            TableDefinition table = new TableDefinition(place, elements.columns(), List.of(), List.of(), null);
            transaction.createTable(elements.constrain(table, execution.scope()));
        }
    }
}
