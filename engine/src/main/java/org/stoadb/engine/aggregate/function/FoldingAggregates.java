package org.stoadb.engine.aggregate.function;

import static org.stoadb.type.DataType.BOOLEAN;
import static org.stoadb.type.DataType.DOUBLE;

import java.util.List;
import org.stoadb.engine.aggregate.function.AggregateFunctions.Definition;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** The definitions of the aggregates that combine values with one operator. */
final class FoldingAggregates {
    private FoldingAggregates() {}

    static List<Definition> definitions() {
        return List.of(
                logical(List.of("bool_and", "every"), "Whether all the values are TRUE.", BitFold.Operator.AND),
                logical(List.of("bool_or"), "Whether any value is TRUE.", BitFold.Operator.OR),
                bitwise("bit_and", "The bits set in all the values.", BitFold.Operator.AND),
                bitwise("bit_or", "The bits set in any value.", BitFold.Operator.OR),
                bitwise("bit_xor", "The bits set in an odd number of values.", BitFold.Operator.XOR),
                new Definition(
                        List.of("count_if", "countif"),
                        "condition",
                        "The number of values that are TRUE.",
                        types -> isCondition(types) ? AggregateFunctions.resolve("sum", List.of(BOOLEAN)) : null),
                new Definition(
                        List.of("product"),
                        "number",
                        "The product, as a DOUBLE.",
                        types -> AggregateFunction.areNumbers(types, 1)
                                ? AggregateFunction.strict("product", List.of(DOUBLE), DOUBLE, Product::new)
                                : null));
    }

    private static Definition logical(List<String> names, String description, BitFold.Operator operator) {
        return new Definition(
                names,
                "condition",
                description,
                types -> isCondition(types) ? fold(names.get(0), BOOLEAN, operator) : null);
    }

    private static Definition bitwise(String name, String description, BitFold.Operator operator) {
        return new Definition(List.of(name), "integer", description, types -> {
            boolean fits = types.size() == 1
                    && (types.get(0).kind().isInteger() || types.get(0).kind() == TypeKind.NULL);
            return fits ? fold(name, types.get(0), operator) : null;
        });
    }

    private static AggregateFunction fold(String name, DataType type, BitFold.Operator operator) {
        return AggregateFunction.strict(name, List.of(type), type, () -> new BitFold(operator));
    }

    private static boolean isCondition(List<DataType> types) {
        return types.equals(List.of(BOOLEAN)) || types.equals(List.of(DataType.NULL));
    }
}
