package org.stoadb.sql.statement.system;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.schema.ColumnDefinition;
import org.stoadb.engine.schema.Constraint;
import org.stoadb.engine.schema.IndexDefinition;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.Relation;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.schema.ViewDefinition;
import org.stoadb.engine.table.Table;
import org.stoadb.sql.statement.Scope;
import org.stoadb.sql.statement.StoredSql;

/** Writes the statements that would create a table or view as it now is. */
final class CreateStatements {
    private CreateStatements() {}

    /** All tables and views in order of name, except that each follows those that it refers to. */
    static List<Relation> inWorkingOrder(Scope scope) {
        List<Relation> ordered = new ArrayList<>();
        Set<TableName> met = new HashSet<>();
        scope.relations().forEach(relation -> addAfterItsNeeds(relation.name(), scope, met, ordered));
        return ordered;
    }

    private static void addAfterItsNeeds(TableName name, Scope scope, Set<TableName> met, List<Relation> ordered) {
        Relation relation = scope.catalog().find(name);
        if (relation != null && met.add(name)) {
            List<TableName> needs = relation instanceof Table table
                    ? table.definition().constraints(Constraint.ForeignKey.class).stream()
                            .map(Constraint.ForeignKey::parent)
                            .toList()
                    : ((ViewDefinition) relation).dependencies();
            needs.forEach(needed -> addAfterItsNeeds(needed, scope, met, ordered));
            ordered.add(relation);
        }
    }

    /** One CREATE, and then any indexes and comments, parted by semicolons. */
    static String of(Relation relation) {
        String create = relation.name().isTemporary() ? "CREATE TEMPORARY " : "CREATE ";
        String name = name(relation.name());
        StringJoiner statements = new StringJoiner(";\n");
        if (relation instanceof ViewDefinition view) {
            String columns = view.columnNames().isEmpty() ? "" : " " + names(view.columnNames());
            statements.add(create + "VIEW " + name + columns + " AS " + view.sql());
            addComment(statements, "VIEW " + name, view.comment());
            return statements.toString();
        }
        TableDefinition table = ((Table) relation).definition();
        statements.add(Stream.concat(
                        table.columns().stream().map(CreateStatements::column),
                        table.constraints().stream().map(CreateStatements::constraint))
                .collect(joining(", ", create + "TABLE " + name + " (", ")")));
        for (IndexDefinition index : table.indexes()) {
            statements.add("CREATE " + (index.unique() ? "UNIQUE " : "") + "INDEX " + name(index.name()) + " ON " + name
                    + " " + names(index.columns()));
        }
        addComment(statements, "TABLE " + name, table.comment());
        table.columns()
                .forEach(column ->
                        addComment(statements, "COLUMN " + name + "." + name(column.name()), column.comment()));
        return statements.toString();
    }

    private static void addComment(StringJoiner statements, String subject, @Nullable String comment) {
        if (comment != null) {
            statements.add("COMMENT ON " + subject + " IS " + Literal.of(comment));
        }
    }

    private static String column(ColumnDefinition column) {
        ColumnDefinition.Identity identity = column.identity();
        return name(column.name()) + " " + column.type()
                + (column.defaultSql() == null ? "" : " DEFAULT " + column.defaultSql())
                + (identity != null ? " " + identity(identity) : column.nullable() ? "" : " NOT NULL");
    }

    static String identity(ColumnDefinition.Identity identity) {
        boolean plain = identity.start() == 1 && identity.increment() == 1;
        return "GENERATED " + generation(identity) + " AS IDENTITY"
                + (plain ? "" : " (START WITH " + identity.start() + " INCREMENT BY " + identity.increment() + ")");
    }

    static String generation(ColumnDefinition.Identity identity) {
        return identity.always() ? "ALWAYS" : "BY DEFAULT";
    }

    private static String constraint(Constraint constraint) {
        String start = "CONSTRAINT " + name(constraint.name()) + " " + kind(constraint) + " ";
        if (constraint instanceof Constraint.Check check) {
            return start + "(" + check.sql() + ")";
        } else if (constraint instanceof Constraint.ForeignKey key) {
            return start + names(key.columns()) + " REFERENCES " + name(key.parent()) + " " + names(key.parentColumns())
                    + (key.onDelete() == Constraint.OnDelete.NO_ACTION
                            ? ""
                            : " ON DELETE " + key.onDelete().sql());
        }
        return start + names(constraint.columns());
    }

    static String kind(Constraint constraint) {
        if (constraint instanceof Constraint.Key key) {
            return key.primary() ? "PRIMARY KEY" : "UNIQUE";
        }
        return constraint instanceof Constraint.Check ? "CHECK" : "FOREIGN KEY";
    }

    private static String name(TableName table) {
        boolean implied = table.isTemporary() || Names.same(table.schema(), TableName.MAIN_SCHEMA);
        return (implied ? "" : name(table.schema()) + ".") + name(table.name());
    }

    private static String names(List<String> names) {
        return names.stream().map(CreateStatements::name).collect(joining(", ", "(", ")"));
    }

    private static String name(String name) {
        return StoredSql.quoteIfNeeded(name);
    }
}
