package org.stoadb.engine.aggregate.collecting;

import static org.stoadb.type.DataType.VARCHAR;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.aggregate.collecting.ChosenValue.Rule;
import org.stoadb.engine.aggregate.function.AggregateFunction;
import org.stoadb.engine.aggregate.function.AggregateFunction.Nulls;
import org.stoadb.engine.aggregate.function.AggregateFunctions.Definition;
import org.stoadb.type.DataType;

/** The definitions of the aggregates that give one of a group's values, or all of them. */
public final class CollectingAggregates {
    private CollectingAggregates() {}

    public static List<Definition> definitions() {
        return List.of(
                byPlace(List.of("any_value"), "A value that is not NULL.", Rule.FIRST, Nulls.SKIP_IF_ANY),
                byPlace(List.of("first", "arbitrary"), "The first value, even if NULL.", Rule.FIRST, Nulls.KEEP),
                byPlace(List.of("last"), "The last value, even if NULL.", Rule.LAST, Nulls.KEEP),
                byKey(List.of("arg_min", "argmin", "min_by"), "The value in a row with the least key.", Rule.LEAST_KEY),
                byKey(
                        List.of("arg_max", "argmax", "max_by"),
                        "The value in a row with the greatest key.",
                        Rule.GREATEST_KEY),
                new Definition(
                        List.of("string_agg", "group_concat", "listagg"),
                        "value[, separator]",
                        "The values as one text, with the separator or a comma between them.",
                        CollectingAggregates::stringAgg),
                new Definition(
                        List.of("list", "array_agg"),
                        "value",
                        "The values as a list, NULLs included.",
                        types -> types.size() == 1 ? list(types) : null));
    }

    private static Definition byPlace(List<String> names, String description, Rule rule, Nulls nulls) {
        return new Definition(
                names, "value", description, types -> types.size() == 1 ? chosen(names, types, rule, nulls) : null);
    }

    private static Definition byKey(List<String> names, String description, Rule rule) {
        return new Definition(
                names,
                "value, key",
                description,
                types -> types.size() == 2 ? chosen(names, types, rule, Nulls.SKIP_IF_ANY) : null);
    }

    private static AggregateFunction chosen(List<String> names, List<DataType> types, Rule rule, Nulls nulls) {
        return new AggregateFunction(
                names.get(0), types, types.get(0), nulls, true, () -> new ChosenValue(rule, types));
    }

    private static AggregateFunction list(List<DataType> types) {
        return new AggregateFunction("list", types, DataType.list(types.get(0)), Nulls.KEEP, true, ListOfValues::new);
    }

    private static @Nullable AggregateFunction stringAgg(List<DataType> types) {
        if (types.isEmpty() || types.size() > 2) {
            return null;
        }
        List<DataType> parameters = Collections.nCopies(types.size(), VARCHAR);
        return new AggregateFunction("string_agg", parameters, VARCHAR, Nulls.SKIP_IF_FIRST, true, JoinedText::new);
    }
}
