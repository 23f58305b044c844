package org.stoadb.sql.statement.define;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.change.TableAlteration;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.schema.ColumnDefinition;
import org.stoadb.engine.schema.Constraint;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.error.SqlState;
import org.stoadb.sql.operator.Spelling;
import org.stoadb.sql.statement.Scope;
import org.stoadb.sql.statement.StoredSql;
import org.stoadb.type.DataType;

/** One action of ALTER TABLE. */
public interface Alteration {
    void apply(TableAlteration table, Scope scope);

    /** Whether it gives any of these columns new values. */
    default boolean rewrites(List<String> columns) {
        return false;
    }

    static Alteration rename(String newName) {
        return (table, scope) -> table.rename(newName);
    }

    static Alteration renameColumn(String name, String newName) {
        return (table, scope) -> table.renameColumn(name, newName, sql -> StoredSql.renameColumn(sql, name, newName));
    }

    /** Adds a constraint, or a column with its constraints. Existing rows get the column's default. */
    static Alteration add(TableElements elements, boolean ifMissing) {
        return (table, scope) -> {
            for (ColumnDefinition column : elements.columns()) {
                if (ifMissing && table.definition().findColumn(column.name()) >= 0) {
                    return;
                }
                table.addColumn(column, StoredSql.defaultOf(column));
            }
            table.redefine(elements.constrain(table.definition(), scope));
        };
    }

    static Alteration dropColumn(String name, boolean ifExists) {
        return (table, scope) -> {
            if (!ifExists || table.definition().findColumn(name) >= 0) {
                table.dropColumn(name);
            }
        };
    }

    static Alteration dropConstraint(String name, boolean ifExists) {
        return (table, scope) -> {
            TableDefinition definition = table.definition();
            List<Constraint> rest = new ArrayList<>(definition.constraints());
            if (!rest.removeIf(constraint -> Names.same(constraint.name(), name)) && !ifExists) {
                throw SqlState.UNKNOWN_OBJECT.error("table " + definition.name().quoted() + " has no constraint "
                        + Names.quote(name)
                        + Spelling.suggestion(
                                name, rest.stream().map(Constraint::name).toList()));
            }
            table.redefine(definition.withConstraints(rest));
        };
    }

    static Alteration setDefault(String column, @Nullable String sql) {
        return ofColumn(column, definition -> definition.withDefault(sql));
    }

    static Alteration setNullable(String column, boolean nullable) {
        return ofColumn(column, definition -> definition.withNullable(nullable));
    }

    static Alteration comment(String column, @Nullable String comment) {
        return ofColumn(column, definition -> definition.withComment(comment));
    }

    private static Alteration ofColumn(String name, UnaryOperator<ColumnDefinition> change) {
        return (table, scope) -> {
            TableDefinition definition = table.definition();
            int position = definition.position(name);
            table.redefine(definition.withColumn(
                    position, change.apply(definition.columns().get(position))));
        };
    }

    static Alteration comment(@Nullable String comment) {
        return (table, scope) -> table.redefine(table.definition().withComment(comment));
    }

    /**
     * Gives a column a new type.
     *
     * @param using the text of an expression for the new values, which are otherwise the old ones
     */
    record Retype(String name, DataType type, @Nullable String using) implements Alteration {
        @Override
        public void apply(TableAlteration table, Scope scope) {
            TableDefinition definition = table.definition();
            int position = definition.position(name);
            Expression value = using == null
                    ? new Column(position, definition.columns().get(position).type())
                    : StoredSql.compile(using, StoredSql.fields(definition));
            table.retypeColumn(name, type, Expressions.assign(value, type));
        }

        @Override
        public boolean rewrites(List<String> columns) {
            return Names.contains(columns, name);
        }
    }
}
