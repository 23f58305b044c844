package org.stoadb.engine.aggregate.function;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.aggregate.function.AggregateFunction.Nulls;
import org.stoadb.engine.aggregate.function.AggregateFunctions.Definition;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** The definitions of count, sum, avg, min and max. */
final class BasicAggregates {
    private static final DataType WIDEST_INTEGER = DataType.decimal(DataType.MAX_PRECISION, 0);

    private BasicAggregates() {}

    static List<Definition> definitions() {
        return List.of(
                new Definition(
                        List.of("count"),
                        "value",
                        "The number of values, or with `*` of rows.",
                        BasicAggregates::count),
                new Definition(
                        List.of("sum"), "number", "The sum; exact for integers and decimals.", BasicAggregates::sum),
                new Definition(List.of("avg", "mean"), "number", "The mean, as a DOUBLE.", BasicAggregates::avg),
                new Definition(List.of("min"), "value", "The least value.", types -> extreme("min", types, false)),
                new Definition(List.of("max"), "value", "The greatest value.", types -> extreme("max", types, true)));
    }

    private static AggregateFunction count(List<DataType> types) {
        return new AggregateFunction("count", types, DataType.BIGINT, Nulls.SKIP_IF_ANY, false, Count::new);
    }

    private static @Nullable AggregateFunction sum(List<DataType> types) {
        if (types.size() != 1) {
            return null;
        }
        DataType type = types.get(0);
        DataType result = switch (type.kind()) {
            case NULL, BOOLEAN, TINYINT, SMALLINT, INTEGER -> DataType.BIGINT;
            case BIGINT -> WIDEST_INTEGER;
            case DECIMAL -> DataType.decimal(DataType.MAX_PRECISION, type.scale());
            case REAL, DOUBLE -> DataType.DOUBLE;
            case INTERVAL -> type;
            default -> null;
        };
        return result == null ? null : AggregateFunction.strict("sum", types, result, () -> sumOf(type, result));
    }

    private static @Nullable AggregateFunction avg(List<DataType> types) {
        AggregateFunction sum = sum(types);
        if (sum == null || sum.resultType().kind() == TypeKind.INTERVAL) {
            return null;
        }
        return AggregateFunction.strict(
                "avg",
                types,
                DataType.DOUBLE,
                () -> new Average((Sum) sum.accumulators().get()));
    }

    private static Accumulator sumOf(DataType type, DataType result) {
        if (type.kind() == TypeKind.INTERVAL) {
            return new IntervalSum();
        }
        return type.kind().isFloating() ? new DoubleSum() : new ExactSum(result);
    }

    private static @Nullable AggregateFunction extreme(String name, List<DataType> types, boolean greatest) {
        if (types.size() != 1) {
            return null;
        }
        Supplier<Accumulator> accumulators = switch (types.get(0).form()) {
            case LONG, DOUBLE -> () -> new NumberExtreme(greatest);
            case INT128, BYTES -> () -> new ValueExtreme(greatest);
        };
        return AggregateFunction.strict(name, types, types.get(0), accumulators);
    }
}
