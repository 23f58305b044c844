package org.stoadb.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.stoadb.engine.schema.Constraint;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.schema.TableName;
import org.stoadb.error.SqlState;
import org.stoadb.sql.statement.Binder;
import org.stoadb.sql.statement.Command;
import org.stoadb.sql.statement.Scope;
import org.stoadb.sql.statement.Statement;
import org.stoadb.sql.statement.change.Insert;

/** The columns that an INSERT without RETURNING is to give back from the rows that it adds. */
public record Returning(boolean generated, List<String> names, List<Integer> positions) {
    public static final Returning NOTHING = new Returning(false, List.of(), List.of());

    /** The identity columns, or else the primary key. */
    public static final Returning KEYS = new Returning(true, List.of(), List.of());

    public static Returning names(String... names) {
        return new Returning(false, List.of(names), List.of());
    }

    /** Positions count from 1. */
    public static Returning positions(int... positions) {
        return new Returning(false, List.of(), IntStream.of(positions).boxed().toList());
    }

    Statement applyTo(Statement statement) {
        return !equals(NOTHING) && statement instanceof Insert insert && !insert.returnsRows()
                ? new Keyed(insert, this)
                : statement;
    }

    private record Keyed(Insert insert, Returning wanted) implements Statement {
        @Override
        public TableName target(Scope scope) {
            return insert.target(scope);
        }

        @Override
        public Command bind(Binder binder) {
            return insert.returning(wanted.columnsOf(binder.table(insert.name().table())))
                    .bind(binder);
        }
    }

    private List<String> columnsOf(TableDefinition table) {
        List<String> columns = new ArrayList<>(names);
        for (int position : positions) {
            if (position < 1 || position > table.columns().size()) {
                throw SqlState.UNKNOWN_COLUMN.error("table " + table.name().quoted() + " has no column " + position);
            }
            columns.add(table.columns().get(position - 1).name());
        }
        if (generated) {
            table.columns().stream()
                    .filter(column -> column.identity() != null)
                    .forEach(column -> columns.add(column.name()));
            Constraint.Key key = table.primaryKey();
            return columns.isEmpty() && key != null ? key.columns() : columns;
        }
        return columns;
    }
}
