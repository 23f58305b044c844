package org.stoadb.engine.aggregate.statistics;

import static org.stoadb.type.DataType.DOUBLE;

import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.stoadb.engine.aggregate.function.Accumulator;
import org.stoadb.engine.aggregate.function.AggregateFunction;
import org.stoadb.engine.aggregate.function.AggregateFunctions;
import org.stoadb.engine.aggregate.function.AggregateFunctions.Definition;
import org.stoadb.engine.aggregate.statistics.Moments.Formula;

/** The definitions of the aggregates that follow from {@link Moments}. */
public final class MomentAggregates {
    private MomentAggregates() {}

    public static List<Definition> definitions() {
        return List.of(
                spread("var_samp variance", "The sample variance.", Spread.State::sampleVariance),
                spread("var_pop", "The population variance.", Spread.State::populationVariance),
                spread("stddev_samp stddev", "The sample standard deviation.", Spread.State::sampleDeviation),
                spread("stddev_pop", "The population standard deviation.", Spread.State::populationDeviation),
                shape("skewness", "The sample skewness.", Shape.State::sampleSkewness),
                shape("kurtosis", "The sample excess kurtosis.", Shape.State::sampleKurtosis),
                shape("kurtosis_pop", "The population excess kurtosis.", Shape.State::populationKurtosis),
                pair("covar_samp", "The sample covariance.", Regression.State::sampleCovariance),
                pair("covar_pop", "The population covariance.", Regression.State::populationCovariance),
                pair("corr", "Pearson's correlation; NULL if either is constant.", Regression.State::correlation),
                pair("regr_slope", "The slope of the least-squares line.", Regression.State::slope),
                pair("regr_intercept", "The line's value where x is 0.", Regression.State::intercept),
                pair("regr_r2", "The share of y's variance that the line explains.", Regression.State::determination),
                pair("regr_avgx", "The mean of x over the pairs.", Regression.State::meanX),
                pair("regr_avgy", "The mean of y over the pairs.", Regression.State::meanY),
                pair("regr_sxx", "The sum of the squares of x's deviations.", Regression.State::sxx),
                pair("regr_syy", "The sum of the squares of y's deviations.", Regression.State::syy),
                pair("regr_sxy", "The sum of the products of the deviations.", Regression.State::sxy),
                new Definition(
                        List.of("regr_count"),
                        "y, x",
                        "The number of pairs without a NULL.",
                        types -> types.size() == 2 ? AggregateFunctions.resolve("count", types) : null));
    }

    private static Definition spread(String names, String description, Formula<Spread.State> formula) {
        return ofDoubles(names, 1, description, () -> new Spread(formula));
    }

    private static Definition shape(String names, String description, Formula<Shape.State> formula) {
        return ofDoubles(names, 1, description, () -> new Shape(formula));
    }

    private static Definition pair(String names, String description, Formula<Regression.State> formula) {
        return ofDoubles(names, 2, description, () -> new Regression(formula));
    }

    private static Definition ofDoubles(String names, int arity, String description, Supplier<Accumulator> supplier) {
        List<String> aliases = List.of(names.split(" "));
        AggregateFunction function =
                AggregateFunction.strict(aliases.get(0), Collections.nCopies(arity, DOUBLE), DOUBLE, supplier);
        return new Definition(
                aliases,
                arity == 1 ? "number" : "y, x",
                description,
                types -> AggregateFunction.areNumbers(types, arity) ? function : null);
    }
}
