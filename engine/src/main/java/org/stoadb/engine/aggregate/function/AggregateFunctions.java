package org.stoadb.engine.aggregate.function;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.aggregate.collecting.CollectingAggregates;
import org.stoadb.engine.aggregate.statistics.DistributionAggregates;
import org.stoadb.engine.aggregate.statistics.MomentAggregates;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;

/** The registry of aggregate functions. */
public final class AggregateFunctions {
    private static final NavigableMap<String, Definition> BY_NAME = new TreeMap<>();

    static {
        register(BasicAggregates.definitions());
        register(FoldingAggregates.definitions());
        register(MomentAggregates.definitions());
        register(DistributionAggregates.definitions());
        register(CollectingAggregates.definitions());
    }

    /** Binds a function to argument types, or returns null if it does not take them. */
    public interface Binder {
        @Nullable
        AggregateFunction bind(List<DataType> argumentTypes);
    }

    /**
     * A function's entry, from which the function reference is made too.
     *
     * @param names the name, then its aliases
     * @param parameters as the reference shows them, such as {@code "value, key"}
     */
    public record Definition(List<String> names, String parameters, String description, Binder binder) {}

    private AggregateFunctions() {}

    private static void register(List<Definition> definitions) {
        for (Definition definition : definitions) {
            definition.names().forEach(name -> BY_NAME.put(name, definition));
        }
    }

    /** The names and aliases, in lower case. */
    public static Set<String> names() {
        return Collections.unmodifiableSet(BY_NAME.keySet());
    }

    public static Collection<Definition> definitions() {
        return BY_NAME.values().stream().distinct().toList();
    }

    /** Finds a function for the arguments; {@code count(*)} is {@code count} with none. */
    public static AggregateFunction resolve(String name, List<DataType> argumentTypes) {
        Definition definition = BY_NAME.get(name.toLowerCase(Locale.ROOT));
        if (definition == null) {
            throw SqlState.UNKNOWN_FUNCTION.error("there is no aggregate function \"" + name + "\"");
        }
        AggregateFunction function = definition.binder().bind(argumentTypes);
        if (function == null) {
            String given = argumentTypes.stream().map(DataType::toString).collect(joining(", "));
            throw SqlState.TYPE_MISMATCH.error(
                    name + "(" + definition.parameters() + ") cannot take (" + given + "); add a cast");
        }
        return function;
    }
}
