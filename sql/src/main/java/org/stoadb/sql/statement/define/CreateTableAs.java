package org.stoadb.sql.statement.define;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.calcite.sql.SqlNode;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.store.Transaction;
import org.stoadb.sql.statement.Binder;
import org.stoadb.sql.statement.Command;
import org.stoadb.sql.statement.Execution;
import org.stoadb.sql.statement.ObjectName;
import org.stoadb.sql.statement.Outcome;
import org.stoadb.sql.statement.Query;
import org.stoadb.sql.statement.Scope;
import org.stoadb.sql.statement.Statement;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;

/**
 * CREATE TABLE AS.
 *
 * @param columns names for the query's first columns
 * @param empty whether it says WITH NO DATA
 */
public record CreateTableAs(ObjectName name, OnExisting onExisting, List<String> columns, SqlNode query, boolean empty)
        implements Statement {
    @Override
    public TableName target(Scope scope) {
        return scope.place(name);
    }

    @Override
    public Command bind(Binder binder) {
        ObjectName table = name;
        return new Bound(
                scope -> scope.place(table), onExisting, binder.query(query).withNames(columns), empty);
    }

    /** Stores a query's rows as a new table. */
    public record Bound(Function<Scope, TableName> name, OnExisting onExisting, Query.Bound query, boolean empty)
            implements Command {
        @Override
        public Plan plan() {
            return query.plan();
        }

        @Override
        public Outcome run(Execution execution) {
            Transaction transaction = execution.transaction();
            TableName place = name.apply(execution.scope());
            if (onExisting.keeps(place, transaction)) {
                return Outcome.DONE;
            }
            boolean replaces =
                    onExisting == OnExisting.REPLACE && transaction.catalog().findTable(place) != null;
            return Outcome.changed(
                    transaction.atomically(() -> replaces ? replace(place, execution) : fill(place, execution)));
        }

        /** The old table stays until the new one is full, since the query may read it. */
        private long replace(TableName place, Execution execution) {
            TableName draft = new TableName(place.schema(), place.name() + "\0");
            long count = fill(draft, execution);
            execution.transaction().drop(place, false);
            execution.transaction().alter(draft, execution.context(), table -> table.rename(place.name()));
            return count;
        }

        private long fill(TableName table, Execution execution) {
            QueryContext context = execution.context();
            execution.transaction().createTable(TableDefinition.of(table, storedColumns()));
            return empty ? 0 : execution.transaction().append(table, context.start(query.plan()), context);
        }

        /** Tells repeated names apart, and gives a column of bare NULLs a type. */
        private List<Field> storedColumns() {
            Set<String> taken = new HashSet<>();
            List<Field> stored = new ArrayList<>();
            for (Field column : query.columns()) {
                String unique = column.name();
                for (int number = 1; !taken.add(Names.key(unique)); number++) {
                    unique = column.name() + "_" + number;
                }
                stored.add(new Field(unique, declarable(column.type())));
            }
            return stored;
        }

        private static DataType declarable(DataType type) {
            List<Field> parts = type.fields().stream()
                    .map(part -> new Field(part.name(), declarable(part.type())))
                    .toList();
            return type.equals(DataType.NULL)
                    ? DataType.INTEGER
                    : new DataType(type.kind(), type.precision(), type.scale(), parts);
        }
    }
}
