package org.stoadb.tests.generator.grammar;

import java.util.List;
import java.util.Set;

/**
 * A statement for both databases.
 *
 * @param checks queries that show what the statement changed
 * @param onSuccess tells the generator that a definition has come about
 */
public record Trial(String sql, Kind kind, List<String> checks, Runnable onSuccess, Set<Feature> features) {
    public enum Kind {
        /** A query whose rows may come in any order. */
        QUERY,
        ORDERED_QUERY,
        /** A query that must compute all it names, so that no error depends on the order of evaluation. */
        STRICT_QUERY,
        CHANGE,
        DEFINITION;

        public boolean changesData() {
            return this == CHANGE || this == DEFINITION;
        }
    }

    static Trial query(String sql, Kind kind) {
        return new Trial(sql, kind, List.of(), () -> {}, Set.of());
    }

    static Trial change(String sql, Table table) {
        return new Trial(sql, Kind.CHANGE, List.of(table.contents()), () -> {}, Set.of());
    }

    static Trial definition(String sql, Runnable onSuccess, String... checks) {
        return new Trial(sql, Kind.DEFINITION, List.of(checks), onSuccess, Set.of());
    }

    Trial with(Set<Feature> reached) {
        return new Trial(sql, kind, checks, onSuccess, reached);
    }
}
