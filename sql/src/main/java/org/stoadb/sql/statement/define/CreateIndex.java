package org.stoadb.sql.statement.define;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.schema.IndexDefinition;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.schema.TableName;
import org.stoadb.sql.statement.Execution;
import org.stoadb.sql.statement.ObjectName;
import org.stoadb.sql.statement.Scope;

/** CREATE INDEX. An index without a name gets one made of its table's and its columns'. */
public record CreateIndex(
        @Nullable String name, OnExisting onExisting, ObjectName table, List<String> columnNames, boolean unique)
        implements Definition {
    @Override
    public TableName target(Scope scope) {
        return scope.resolve(table);
    }

    @Override
    public void apply(Execution execution) {
        TableDefinition definition = execution.scope().table(table).definition();
        Predicate<String> taken = index -> execution
                        .scope()
                        .catalog()
                        .findTableOfIndex(new TableName(definition.name().schema(), index))
                != null;
        String stem = table.name() + "_" + String.join("_", columnNames) + "_idx";
        String indexName = name == null ? stem : name;
        for (int number = 1; name == null && taken.test(indexName); number++) {
            indexName = stem + number;
        }
        if (onExisting == OnExisting.FAIL || !taken.test(indexName)) {
            List<String> declared = definition.positions(columnNames).stream()
                    .map(definition.columnNames()::get)
                    .toList();
            List<IndexDefinition> indexes = new ArrayList<>(definition.indexes());
            indexes.add(new IndexDefinition(indexName, declared, unique));
            execution
                    .transaction()
                    .alter(
                            definition.name(),
                            execution.context(),
                            alteration -> alteration.redefine(definition.withIndexes(indexes)));
        }
    }
}
