package org.stoadb.engine.function;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Collects definitions. They name their methods and types in strings, which are resolved when a call first needs them:
 * linking hundreds of lambdas would add a tenth of a second to the first query.
 */
public final class Registry {
    private final List<Definition> definitions = new ArrayList<>();
    private final Map<String, List<Definition>> byName = new HashMap<>();

    /** The functions of one class, under a heading of the reference. */
    public final class Section {
        private final String heading;
        private final Class<?> owner;

        private Section(String heading, Class<?> owner) {
            this.heading = heading;
            this.owner = owner;
        }

        /**
         * Starts a definition. Several may share a name, and their overloads then compete.
         *
         * @param usage the name and the arguments' names, as in {@code left(text, count)} or {@code x + y}
         */
        public Definition define(String usage, String description, String... aliases) {
            Definition definition = new Definition(heading, owner, usage, description, List.of(aliases));
            definitions.add(definition);
            add(definition.name(), definition);
            for (String alias : aliases) {
                add(alias, definition);
            }
            return definition;
        }
    }

    Registry() {}

    public Section section(String heading, Class<?> owner) {
        return new Section(heading, owner);
    }

    Set<String> names() {
        return Collections.unmodifiableSet(byName.keySet());
    }

    List<Definition> definitions() {
        return Collections.unmodifiableList(definitions);
    }

    List<Overload> overloads(String name) {
        List<Overload> overloads = new ArrayList<>();
        for (Definition definition : byName.getOrDefault(name, List.of())) {
            overloads.addAll(definition.overloads());
        }
        return overloads;
    }

    private void add(String name, Definition definition) {
        byName.computeIfAbsent(name, key -> new ArrayList<>()).add(definition);
    }
}
