package org.stoadb.sql.convert;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.util.Litmus;
import org.jspecify.annotations.Nullable;

/** A relational node, and the position in it of each column and computed value that the query's expressions use. */
final class Rows {
    private record Key(SqlNode value, int position) {}

    private final RelNode rel;
    private final Map<List<String>, Integer> columns = new HashMap<>();
    private final List<Key> keys = new ArrayList<>();
    private final IdentityHashMap<SqlNode, Integer> computed = new IdentityHashMap<>();

    Rows(RelNode rel) {
        this.rel = rel;
    }

    static Rows ofTable(RelNode rel, String alias, List<String> columnNames) {
        Rows rows = new Rows(rel);
        columnNames.forEach(name -> rows.columns.put(List.of(alias, name), rows.columns.size()));
        return rows;
    }

    RelNode rel() {
        return rel;
    }

    /** The same values in a node that keeps their positions. */
    Rows in(RelNode other) {
        Rows rows = new Rows(other);
        rows.columns.putAll(columns);
        rows.keys.addAll(keys);
        rows.computed.putAll(computed);
        return rows;
    }

    /** The same values in a node whose last columns hold some more. */
    Rows endingIn(RelNode other, List<? extends SqlNode> added) {
        Rows rows = in(other);
        for (int i = 0; i < added.size(); i++) {
            rows.addComputed(added.get(i), Rels.width(other) - added.size() + i);
        }
        return rows;
    }

    /** These columns and then the right ones, in a join. */
    Rows and(Rows right, RelNode join) {
        Rows rows = in(join);
        right.columns.forEach((name, position) -> rows.columns.put(name, Rels.width(rel) + position));
        return rows;
    }

    /** Records a grouping key, which stands for every expression that is written alike. */
    void addKey(SqlNode value, int position) {
        if (value instanceof SqlIdentifier column) {
            columns.put(column.names, position);
        } else {
            keys.add(new Key(value, position));
        }
    }

    void addComputed(SqlNode call, int position) {
        computed.put(call, position);
    }

    /** The position of an expression's value, or null if the node does not hold it. */
    @Nullable
    Integer find(SqlNode value) {
        if (value instanceof SqlIdentifier column) {
            return columns.get(column.names);
        }
        for (Key key : keys) {
            if (key.value().equalsDeep(value, Litmus.IGNORE)) {
                return key.position();
            }
        }
        return computed.get(value);
    }
}
