package org.stoadb.sql.statement.define;

import java.util.List;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.schema.ViewDefinition;
import org.stoadb.engine.store.Transaction;
import org.stoadb.sql.statement.Binder;
import org.stoadb.sql.statement.Execution;
import org.stoadb.sql.statement.ObjectName;
import org.stoadb.sql.statement.Scope;

/** CREATE VIEW. The query is checked now, and kept as its text. */
public record CreateView(ObjectName name, OnExisting onExisting, List<String> columnNames, String sql)
        implements Definition {
    @Override
    public TableName target(Scope scope) {
        return scope.place(name);
    }

    @Override
    public void apply(Execution execution) {
        Transaction transaction = execution.transaction();
        TableName place = target(execution.scope());
        if (onExisting.keeps(place, transaction)) {
            return;
        }
        ViewDefinition draft = new ViewDefinition(place, sql, columnNames, List.of(), null);
        List<TableName> read =
                Binder.shapeOf(draft, execution.scope(), execution.context()).dependencies();
        transaction.createView(
                new ViewDefinition(place, sql, columnNames, read, null), onExisting == OnExisting.REPLACE);
        // Now that the name is taken, the query may turn out to read the view itself.
        Binder.shapeOf(draft, execution.scope(), execution.context());
    }
}
