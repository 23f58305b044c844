package org.stoadb.sql.statement;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.catalog.Catalog;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.Relation;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.schema.ViewDefinition;
import org.stoadb.engine.table.Table;
import org.stoadb.error.SqlState;
import org.stoadb.sql.operator.Spelling;

/** What names mean. One without a schema is sought among temporary objects, in the current schema, and then in main.
 *
 * @param inView whether the names are a stored view's, which must mean the same to all sessions
 */
public record Scope(Catalog catalog, String schema, boolean inView) {
    public Scope(Catalog catalog, String schema) {
        this(catalog, schema, false);
    }

    /** The scope of the names in a view's query. */
    Scope within(ViewDefinition view) {
        return view.name().isTemporary() ? this : new Scope(catalog, view.name().schema(), true);
    }

    public @Nullable Relation find(ObjectName name) {
        for (TableName candidate : candidates(name)) {
            Relation relation = catalog.find(candidate);
            if (relation != null) {
                return relation;
            }
        }
        return null;
    }

    /** The full names that a name may stand for, best first. */
    public List<TableName> candidates(ObjectName name) {
        if (name.schema() != null) {
            return List.of(place(name));
        }
        TableName inMain = TableName.inMain(name.name());
        return inView ? List.of(place(name), inMain) : List.of(TableName.temporary(name.name()), place(name), inMain);
    }

    /** The full name that a new object of this name would get. */
    public TableName place(ObjectName name) {
        return new TableName(name.schema() == null ? schema : name.schema(), name.name());
    }

    /** The full name of the object, or else its {@link #place}. */
    public TableName resolve(ObjectName name) {
        Relation relation = find(name);
        return relation == null ? place(name) : relation.name();
    }

    public Relation relation(ObjectName name) {
        Relation relation = find(name);
        if (relation == null) {
            throw SqlState.UNKNOWN_TABLE.error("table " + place(name).quoted() + " does not exist"
                    + Spelling.suggestion(name.name(), relationNames()));
        }
        return relation;
    }

    public Table table(ObjectName name) {
        return catalog.table(relation(name).name());
    }

    public ViewDefinition view(ObjectName name) {
        if (relation(name) instanceof ViewDefinition view) {
            return view;
        }
        throw SqlState.INVALID_STATEMENT.error(resolve(name).quoted() + " is a table, not a view");
    }

    /** The tables and views of all schemas, in order of name. */
    public List<Relation> relations() {
        return Stream.<Relation>concat(catalog.tables().stream(), catalog.views().stream())
                .sorted(Comparator.comparing(
                                (Relation relation) -> Names.key(relation.name().schema()))
                        .thenComparing(relation -> Names.key(relation.name().name())))
                .toList();
    }

    /** The names that need no schema, in order. */
    public List<String> relationNames() {
        return relations().stream()
                .filter(relation ->
                        resolve(new ObjectName(null, relation.name().name())).equals(relation.name()))
                .map(relation -> relation.name().name())
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    /** The schema's name as it was created. */
    public String existingSchema(String name) {
        String found = catalog.findSchema(name);
        if (found == null) {
            throw SqlState.UNKNOWN_SCHEMA.error(
                    "schema " + Names.quote(name) + " does not exist" + Spelling.suggestion(name, catalog.schemas()));
        }
        return found;
    }
}
