package org.stoadb.sql.validate;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.sql.validate.SqlNameMatcher;
import org.apache.calcite.sql.validate.SqlNameMatchers;
import org.jspecify.annotations.Nullable;

/** Finds a row type's fields by hashing. Calcite's own matchers scan, which is quadratic for wide tables. */
final class FieldIndex implements SqlNameMatcher {
    private static final SqlNameMatcher EXACT = SqlNameMatchers.withCaseSensitive(true);

    private final IdentityHashMap<RelDataType, Map<String, RelDataTypeField>> fields = new IdentityHashMap<>();

    /** Names reach Calcite as their tables spell them. */
    @Override
    public boolean isCaseSensitive() {
        return true;
    }

    @Override
    public boolean matches(String string, String name) {
        return string.equals(name);
    }

    @Override
    @SuppressWarnings("NullAway") // Calcite's nullness annotations are not on the class path.
    public <K extends List<String>, V> V get(Map<K, V> map, List<String> prefixNames, List<String> names) {
        return EXACT.get(map, prefixNames, names);
    }

    @Override
    public String bestString() {
        return EXACT.bestString();
    }

    @Override
    public @Nullable RelDataTypeField field(RelDataType rowType, String name) {
        return fields.computeIfAbsent(rowType, FieldIndex::index).get(name);
    }

    private static Map<String, RelDataTypeField> index(RelDataType rowType) {
        Map<String, RelDataTypeField> index = new HashMap<>();
        rowType.getFieldList().forEach(field -> index.put(field.getName(), field));
        return index;
    }

    /** The names of a row type never repeat. */
    @Override
    public int frequency(Iterable<String> names, String name) {
        return 1;
    }

    @Override
    public Set<String> createSet() {
        return EXACT.createSet();
    }
}
