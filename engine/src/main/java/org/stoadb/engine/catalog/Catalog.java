package org.stoadb.engine.catalog;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.schema.Constraint;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.Relation;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.schema.ViewDefinition;
import org.stoadb.engine.table.Table;
import org.stoadb.error.SqlState;

/**
 * All that a session sees at one moment: a snapshot of the file, and its own temporary objects in the schema {@code
 * temp}. It is immutable.
 */
public record Catalog(Namespace stored, Namespace temporary) {
    private static final Comparator<Relation> BY_NAME = Comparator.comparing(
                    (Relation relation) -> Names.key(relation.name().schema()))
            .thenComparing(relation -> Names.key(relation.name().name()));

    /** Equal for two catalogs only if all their definitions are, whatever rows their tables have. */
    public record Version(long stored, long temporary) {}

    /** A foreign key, with the table that declares it. */
    public record Reference(Table child, Constraint.ForeignKey foreignKey) {}

    public Version version() {
        return new Version(stored.version, temporary.version);
    }

    /** The names of the schemas: {@code main}, {@code temp}, and then the created ones in order. */
    public List<String> schemas() {
        List<String> names = new ArrayList<>(List.of(TableName.MAIN_SCHEMA, TableName.TEMPORARY_SCHEMA));
        stored.all(Namespace.Schema.class).stream()
                .map(Namespace.Schema::name)
                .sorted(Comparator.comparing(Names::key))
                .forEach(names::add);
        return names;
    }

    /** A schema's name as it was created, or null if there is none. */
    public @Nullable String findSchema(String name) {
        String key = Names.key(name);
        if (key.equals(TableName.MAIN_SCHEMA) || key.equals(TableName.TEMPORARY_SCHEMA)) {
            return key;
        }
        return stored.find(key) instanceof Namespace.Schema schema ? schema.name() : null;
    }

    /** The tables of all schemas, in order of name. */
    public List<Table> tables() {
        return all(Table.class);
    }

    public List<ViewDefinition> views() {
        return all(ViewDefinition.class);
    }

    /** The {@link Table} or {@link ViewDefinition} of a name, or null. */
    public @Nullable Relation find(TableName name) {
        return (Relation) (name.isTemporary() ? temporary : stored).find(name);
    }

    public @Nullable Table findTable(TableName name) {
        return find(name) instanceof Table table ? table : null;
    }

    public @Nullable ViewDefinition findView(TableName name) {
        return find(name) instanceof ViewDefinition view ? view : null;
    }

    /** A table that must exist. */
    public Table table(TableName name) {
        Relation relation = find(name);
        if (relation instanceof Table table) {
            return table;
        }
        throw relation == null
                ? SqlState.UNKNOWN_TABLE.error("table " + name.quoted() + " does not exist")
                : SqlState.INVALID_STATEMENT.error(name.quoted() + " is a view, not a table");
    }

    /** The table of the schema that has an index of this name, or null. */
    public @Nullable Table findTableOfIndex(TableName index) {
        for (Table table : tables()) {
            if (Names.same(table.name().schema(), index.schema())
                    && table.definition().indexes().stream().anyMatch(each -> Names.same(each.name(), index.name()))) {
                return table;
            }
        }
        return null;
    }

    /** The foreign keys that refer to a table, its own among them. */
    public List<Reference> referencesTo(TableName parent) {
        List<Reference> references = new ArrayList<>();
        for (Table child : (parent.isTemporary() ? temporary : stored).all(Table.class)) {
            for (Constraint constraint : child.definition().constraints()) {
                if (constraint instanceof Constraint.ForeignKey key
                        && key.parent().equals(parent)) {
                    references.add(new Reference(child, key));
                }
            }
        }
        return references;
    }

    /** Adds a table or view, or replaces the one of its name, without any check. */
    public Catalog with(Relation relation) {
        return change(relation.name(), namespace -> namespace.with(relation));
    }

    /** Removes a table or view that exists, without any check. */
    public Catalog without(TableName name) {
        return change(name, namespace -> namespace.without(name));
    }

    private Catalog change(TableName name, UnaryOperator<Namespace> change) {
        return name.isTemporary()
                ? new Catalog(stored, change.apply(temporary))
                : new Catalog(change.apply(stored), temporary);
    }

    private <T extends Relation> List<T> all(Class<T> kind) {
        List<T> relations = stored.all(kind);
        relations.addAll(temporary.all(kind));
        relations.sort(BY_NAME);
        return relations;
    }
}
