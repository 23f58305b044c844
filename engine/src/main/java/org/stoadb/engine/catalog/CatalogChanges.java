package org.stoadb.engine.catalog;

import java.util.ArrayList;
import java.util.List;
import org.stoadb.engine.schema.Constraint;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.Relation;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.schema.ViewDefinition;
import org.stoadb.engine.table.Table;
import org.stoadb.error.SqlState;

/** Creates and drops objects, each time giving a new catalog or a reason why not. */
public final class CatalogChanges {
    private CatalogChanges() {}

    public static Catalog createSchema(Catalog catalog, String name) {
        if (catalog.findSchema(name) != null) {
            throw SqlState.DUPLICATE_OBJECT.error("schema " + Names.quote(name) + " already exists");
        }
        return new Catalog(catalog.stored().with(new Namespace.Schema(name)), catalog.temporary());
    }

    public static Catalog dropSchema(Catalog catalog, String name, boolean cascade) {
        String schema = schema(catalog, name);
        if (catalog.stored().find(Names.key(schema)) == null) {
            throw SqlState.INVALID_STATEMENT.error(
                    "schema " + Names.quote(schema) + " is built in and cannot be dropped");
        }
        Catalog rest = catalog;
        for (Relation relation : catalog.stored().all(Relation.class)) {
            if (Names.same(relation.name().schema(), schema) && rest.find(relation.name()) != null) {
                if (!cascade) {
                    throw SqlState.DEPENDENT_OBJECTS.error("schema " + Names.quote(schema) + " holds "
                            + Names.quote(relation.name().name()) + "; add CASCADE to drop all that it holds");
                }
                rest = drop(rest, relation.name(), true);
            }
        }
        return new Catalog(rest.stored().without(Names.key(schema)), rest.temporary());
    }

    public static Catalog createTable(Catalog catalog, TableDefinition definition) {
        TableDefinition named = definition.withName(freeName(catalog, definition.name()));
        return catalog.with(Table.empty(DefinitionRules.complete(named, catalog)));
    }

    public static Catalog createView(Catalog catalog, ViewDefinition view, boolean replace) {
        Catalog rest = replace && catalog.findView(view.name()) != null ? catalog.without(view.name()) : catalog;
        return rest.with(view.withName(freeName(rest, view.name())));
    }

    /** Checks that a name can be taken, and returns it with the schema spelt as it was created. */
    public static TableName freeName(Catalog catalog, TableName name) {
        Relation existing = catalog.find(name);
        if (existing != null) {
            throw SqlState.DUPLICATE_OBJECT.error((existing instanceof Table ? "table " : "view ")
                    + existing.name().quoted() + " already exists");
        }
        return new TableName(schema(catalog, name.schema()), name.name());
    }

    /**
     * Drops a table or view. A cascade also drops the views that read it and the foreign keys that refer to it. Without
     * one, such a foreign key forbids the drop, and such a view stays, to work again once the name is taken again.
     */
    public static Catalog drop(Catalog catalog, TableName name, boolean cascade) {
        if (catalog.find(name) == null) {
            throw SqlState.UNKNOWN_TABLE.error("table or view " + name.quoted() + " does not exist");
        }
        Catalog rest = catalog.without(name);
        for (Catalog.Reference reference : rest.referencesTo(name)) {
            Table child = rest.table(reference.child().name());
            if (!cascade) {
                throw SqlState.DEPENDENT_OBJECTS.error("table " + child.name().quoted() + " has a foreign key to "
                        + name.quoted() + "; drop it first, or add CASCADE to drop the foreign key");
            }
            List<Constraint> constraints = new ArrayList<>(child.definition().constraints());
            constraints.remove(reference.foreignKey());
            rest = rest.with(child.withDefinition(child.definition().withConstraints(constraints)));
        }
        for (ViewDefinition view : cascade ? rest.views() : List.<ViewDefinition>of()) {
            if (view.dependencies().contains(name) && rest.find(view.name()) != null) {
                rest = drop(rest, view.name(), true);
            }
        }
        return rest;
    }

    private static String schema(Catalog catalog, String name) {
        String schema = catalog.findSchema(name);
        if (schema == null) {
            throw SqlState.UNKNOWN_SCHEMA.error("schema " + Names.quote(name) + " does not exist");
        }
        return schema;
    }
}
