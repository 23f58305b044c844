package org.stoadb.sql.statement;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.schema.Relation;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.table.Table;

/** What the names in a statement stood for when it was planned. */
public final class Dependencies {
    /** A plan is made anew when a table has grown or shrunk by this factor. */
    private static final int REPLAN_FACTOR = 4;

    /** Any plan suits tables of fewer rows. */
    private static final long FEW_ROWS = 16;

    /** A name in the statement itself, or in a stored view of the given schema. */
    private record Use(ObjectName name, @Nullable String viewSchema) {
        @Nullable
        Relation findIn(Scope scope) {
            return (viewSchema == null ? scope : new Scope(scope.catalog(), viewSchema, true)).find(name);
        }
    }

    private record Meaning(TableName name, Object definition, long rowCount) {
        static Meaning of(Relation relation) {
            return relation instanceof Table table
                    ? new Meaning(table.name(), table.definition(), Math.max(FEW_ROWS, table.rowCount()))
                    : new Meaning(relation.name(), relation, FEW_ROWS);
        }

        boolean isNear(Meaning other) {
            return definition.equals(other.definition)
                    && Math.max(rowCount, other.rowCount) <= REPLAN_FACTOR * Math.min(rowCount, other.rowCount);
        }
    }

    private final Map<Use, Meaning> meanings = new LinkedHashMap<>();
    private boolean files;

    void add(Scope scope, ObjectName name, Relation relation) {
        meanings.put(new Use(name, scope.inView() ? scope.schema() : null), Meaning.of(relation));
    }

    void addFile() {
        files = true;
    }

    /** A file may change at any time, so a plan that reads one is never used again. */
    public boolean includeFiles() {
        return files;
    }

    public List<TableName> names() {
        return meanings.values().stream().map(Meaning::name).distinct().toList();
    }

    /** Whether each name stands for the same definition, with about as many rows. */
    public boolean holdIn(Scope scope) {
        for (Map.Entry<Use, Meaning> entry : meanings.entrySet()) {
            Relation relation = entry.getKey().findIn(scope);
            if (relation == null || !entry.getValue().isNear(Meaning.of(relation))) {
                return false;
            }
        }
        return true;
    }
}
