package org.stoadb.engine.aggregate.statistics;

import static org.stoadb.type.DataType.BIGINT;
import static org.stoadb.type.DataType.DOUBLE;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.aggregate.function.AggregateFunction;
import org.stoadb.engine.aggregate.function.AggregateFunction.Nulls;
import org.stoadb.engine.aggregate.function.AggregateFunctions.Definition;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;
import org.stoadb.type.TypeKind;

/** The definitions of quantiles, and of the aggregates of how often values occur. */
public final class DistributionAggregates {
    private DistributionAggregates() {}

    public static List<Definition> definitions() {
        return List.of(
                new Definition(
                        List.of("median"),
                        "value",
                        "The middle value, or the mean of the middle two where there is one.",
                        types -> types.size() == 1 ? median(types.get(0)) : null),
                new Definition(
                        List.of("quantile_cont"),
                        "value, fraction",
                        "The value that far through the sorted values, interpolated. A list of fractions gives a list.",
                        DistributionAggregates::continuousQuantile),
                new Definition(
                        List.of("quantile_disc", "quantile", "approx_quantile"),
                        "value, fraction",
                        "The least value that at least that fraction of the values do not exceed.",
                        types -> hasFraction(types)
                                ? quantiles("quantile_disc", false, types.get(0), types.get(1))
                                : null),
                frequencies("mode", "The most frequent value; of several, the least.", type -> type, Frequencies::mode),
                frequencies(
                        "histogram",
                        "A map from each value to its count.",
                        type -> DataType.map(type, BIGINT),
                        Frequencies::histogram),
                frequencies("entropy", "The entropy of the values, in bits.", type -> DOUBLE, Frequencies::entropy),
                new Definition(
                        List.of("approx_count_distinct"),
                        "value",
                        "The number of distinct values, with a standard error of 1.2%.",
                        types -> types.size() == 1 ? distinctEstimate(types) : null));
    }

    private static AggregateFunction median(DataType type) {
        DataType interpolated = interpolatedType(type);
        return quantile("median", interpolated != null, interpolated == null ? type : interpolated);
    }

    private static @Nullable AggregateFunction continuousQuantile(List<DataType> types) {
        DataType interpolated = hasFraction(types) ? interpolatedType(types.get(0)) : null;
        return interpolated == null ? null : quantiles("quantile_cont", true, interpolated, types.get(1));
    }

    private static boolean hasFraction(List<DataType> types) {
        if (types.size() != 2) {
            return false;
        }
        DataType fraction = types.get(1);
        return (fraction.kind() == TypeKind.LIST ? fraction.fieldType(0) : fraction)
                .kind()
                .isNumeric();
    }

    /** The type of a value between two of a type, or null if there are no such values. */
    private static @Nullable DataType interpolatedType(DataType type) {
        return switch (type.kind()) {
            case NULL, TINYINT, SMALLINT, INTEGER, BIGINT, REAL, DOUBLE -> DOUBLE;
            case DATE -> DataType.TIMESTAMP;
            case DECIMAL, TIME, TIMESTAMP, TIMESTAMPTZ, INTERVAL -> type;
            default -> null;
        };
    }

    private static AggregateFunction quantiles(String name, boolean continuous, DataType type, DataType fraction) {
        if (fraction.kind() != TypeKind.LIST) {
            return quantile(name, continuous, type, DOUBLE);
        }
        List<DataType> types = List.of(type, DataType.list(DOUBLE));
        Quantile quantile = new Quantile(type, continuous);
        return AggregateFunction.strict(name, types, DataType.list(type), () -> new QuantileList(quantile, types));
    }

    private static AggregateFunction quantile(String name, boolean continuous, DataType... parameters) {
        DataType type = parameters[0];
        Quantile quantile = new Quantile(type, continuous);
        List<DataType> types = List.of(parameters);
        boolean isNumber = type.form() == Form.LONG || type.form() == Form.DOUBLE;
        return AggregateFunction.strict(
                name, types, type, () -> isNumber ? new NumberQuantile(quantile) : new ValueQuantile(quantile, types));
    }

    private static Definition frequencies(
            String name, String description, UnaryOperator<DataType> resultType, Frequencies.Summary summary) {
        return new Definition(List.of(name), "value", description, types -> {
            if (types.size() != 1) {
                return null;
            }
            DataType type = types.get(0);
            return new AggregateFunction(
                    name,
                    types,
                    resultType.apply(type),
                    Nulls.SKIP_IF_ANY,
                    false,
                    () -> new Frequencies(type, summary));
        });
    }

    private static AggregateFunction distinctEstimate(List<DataType> types) {
        return new AggregateFunction(
                "approx_count_distinct", types, BIGINT, Nulls.SKIP_IF_ANY, false, DistinctEstimate::new);
    }
}
