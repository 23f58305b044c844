package org.stoadb.sql.statement.define;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.stoadb.engine.schema.IndexDefinition;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.store.Transaction;
import org.stoadb.engine.table.Table;
import org.stoadb.error.SqlState;
import org.stoadb.sql.statement.Execution;
import org.stoadb.sql.statement.ObjectName;
import org.stoadb.sql.statement.Scope;

/** DROP. */
public record Drop(Kind kind, List<ObjectName> names, boolean ifExists, boolean cascade) implements Definition {
    public enum Kind {
        TABLE,
        VIEW,
        INDEX,
        SCHEMA
    }

    @Override
    public void apply(Execution execution) {
        switch (kind) {
            case TABLE, VIEW -> dropRelations(execution);
            case INDEX -> names.forEach(name -> dropIndex(name, execution));
            case SCHEMA -> names.forEach(name -> dropSchema(name.name(), execution.transaction()));
        }
    }

    private void dropRelations(Execution execution) {
        Transaction transaction = execution.transaction();
        Set<TableName> doomed = new LinkedHashSet<>();
        for (ObjectName name : names) {
            transaction.lock(execution.scope().resolve(name));
            Scope scope = execution.scope();
            if (!ifExists || scope.find(name) != null) {
                doomed.add(
                        kind == Kind.TABLE
                                ? scope.table(name).name()
                                : scope.view(name).name());
            }
        }
        // Tables that foreign keys refer to go last, so that the order of the list does not matter.
        while (!doomed.isEmpty()) {
            TableName next = doomed.stream()
                    .filter(name -> transaction.catalog().referencesTo(name).stream()
                            .allMatch(reference -> reference.child().name().equals(name)))
                    .findFirst()
                    .orElse(doomed.iterator().next());
            transaction.drop(next, cascade);
            doomed.removeIf(name -> transaction.catalog().find(name) == null);
        }
    }

    private void dropIndex(ObjectName name, Execution execution) {
        Transaction transaction = execution.transaction();
        for (TableName index : execution.scope().candidates(name)) {
            transaction.lock(index);
            Table table = transaction.catalog().findTableOfIndex(index);
            if (table != null) {
                List<IndexDefinition> rest = table.definition().indexes().stream()
                        .filter(other -> !Names.same(other.name(), name.name()))
                        .toList();
                transaction.alter(
                        table.name(),
                        execution.context(),
                        alteration -> alteration.redefine(table.definition().withIndexes(rest)));
                return;
            }
        }
        if (!ifExists) {
            throw SqlState.UNKNOWN_OBJECT.error("index " + Names.quote(name.name()) + " does not exist");
        }
    }

    private void dropSchema(String name, Transaction transaction) {
        transaction.lock();
        if (!ifExists || transaction.catalog().findSchema(name) != null) {
            transaction.dropSchema(name, cascade);
        }
    }
}
