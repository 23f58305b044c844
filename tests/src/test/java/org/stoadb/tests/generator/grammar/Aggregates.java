package org.stoadb.tests.generator.grammar;

import static org.stoadb.type.DataType.BIGINT;
import static org.stoadb.type.DataType.BOOLEAN;
import static org.stoadb.type.DataType.DOUBLE;
import static org.stoadb.type.DataType.INTEGER;
import static org.stoadb.type.DataType.VARCHAR;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.stoadb.engine.aggregate.function.AggregateFunctions;
import org.stoadb.engine.aggregate.function.AggregateFunctions.Definition;
import org.stoadb.type.DataType;

/** Calls of the registered aggregates, with arguments for which the order of the rows does not matter. */
final class Aggregates {
    private static final List<Definition> ALL = List.copyOf(AggregateFunctions.definitions());
    private static final List<Definition> COMMON = ALL.stream()
            .filter(definition -> nameOf(definition).matches("count|sum|min|max|avg"))
            .toList();
    private static final Set<String> ORDER_SENSITIVE =
            Set.of("first", "last", "any_value", "list", "string_agg", "mode");

    /** These give NULL where DuckDB gives NaN. */
    private static final Set<String> NEED_SPREAD = Set.of("corr", "regr_slope", "regr_intercept", "skewness");

    private final Generator generator;
    private final Dice dice;

    Aggregates(Generator generator, Dice dice, Coverage coverage) {
        this.generator = generator;
        this.dice = dice;
        ALL.forEach(definition -> coverage.expect(new Feature("aggregate", nameOf(definition))));
    }

    Term any(Scope scope) {
        Scope own = Scope.of(scope.columns());
        return dice.oneIn(30) ? percentile(own) : call(dice.oneOf(dice.oneIn(2) ? COMMON : ALL), own, "");
    }

    private Term percentile(Scope scope) {
        String function = dice.word("aggregate clause", "percentile_cont", "percentile_disc");
        return new Term(
                        function + "(0.25) WITHIN GROUP (ORDER BY " + moderate(scope) + dice.oneOf(")", " DESC)"),
                        DOUBLE)
                .rounded();
    }

    Term giving(DataType type, Scope scope) {
        Scope own = Scope.of(scope.columns());
        if (Types.isExact(type) && dice.oneIn(2)) {
            return new Term("count(" + (dice.oneIn(2) ? "*" : generator.terms.key(own)) + ")", BIGINT).fitted(type);
        }
        return new Term(dice.oneOf("min(", "max(") + generator.terms.of(type, own) + ")", type);
    }

    /** @param ordered whether the window gives all rows that differ an order */
    Term over(Scope scope, String window, boolean ordered) {
        Definition definition = dice.oneOf(dice.oneIn(2) ? COMMON : ALL);
        String name = nameOf(definition);
        return name.matches("mode|first|last") || (!ordered && ORDER_SENSITIVE.contains(name))
                ? over(scope, window, ordered)
                : call(definition, Scope.of(scope.columns()), window);
    }

    private static String nameOf(Definition definition) {
        return definition.names().get(0);
    }

    private Term call(Definition definition, Scope scope, String window) {
        String name = nameOf(definition);
        dice.reach("aggregate", name);
        List<Term> arguments = name.equals("count") && dice.oneIn(2) ? List.of() : arguments(definition, scope);
        DataType type =
                AggregateFunctions.resolve(name, Query.typesOf(arguments)).resultType();
        String distinct =
                arguments.size() == 1 ? dice.sometimes(5, "aggregate clause", "DISTINCT", () -> "DISTINCT ") : "";
        String order = ORDER_SENSITIVE.contains(name) && (window.isEmpty() || !distinct.isEmpty())
                ? order(name, arguments.get(0), scope, distinct.isEmpty())
                : "";
        if (!window.isEmpty() && !order.isEmpty()) {
            distinct = "";
            order = "";
        }
        String list = arguments.isEmpty() ? "*" : Term.commaList(arguments);
        String filter = dice.sometimes(
                5, "aggregate clause", "FILTER", () -> "FILTER (WHERE " + generator.conditions.of(scope, 0) + ")");
        return settled(name, new Term(name + "(" + distinct + list + order + ")" + filter + window, type));
    }

    private static Term settled(String name, Term call) {
        if (NEED_SPREAD.contains(name)) {
            return new Term("nullif(" + call + ", 'nan'::DOUBLE)", DOUBLE).rounded();
        } else if (call.type().equals(DOUBLE) && !name.matches("min|max|first|last|any_value|arg_m..|mode")) {
            return call.rounded();
        }
        if (name.equals("histogram")) {
            return call.cast(VARCHAR);
        }
        return name.matches("sum|count_if|regr_count") ? call.cast(call.type()) : call;
    }

    /** Of equally frequent values, DuckDB's mode is the first and Stoa's the least. */
    private String order(String name, Term value, Scope scope, boolean byOthers) {
        dice.reach("aggregate clause", "ORDER BY");
        if (name.equals("mode")) {
            return " ORDER BY " + value;
        }
        String first = byOthers ? generator.terms.key(scope) + generator.queries.direction() + ", " : "";
        return " ORDER BY " + first + value + generator.queries.direction();
    }

    private List<Term> arguments(Definition definition, Scope scope) {
        Supplier<Term> fraction = () -> new Term(dice.oneOf("0", "0.25", "0.5", "0.75", "1"), DOUBLE);
        return switch (nameOf(definition)) {
            case "sum", "avg" -> List.of(dice.oneIn(4) ? moderate(scope) : exact(scope));
            case "product" -> List.of(new Term("sign(" + exact(scope) + ")", INTEGER));
            case "median" ->
                List.of(
                        dice.oneIn(3)
                                ? varying(dice.oneOf(List.of(VARCHAR, Types.PRICE, DataType.DATE)), scope)
                                : moderate(scope));
            case "quantile_cont" -> List.of(moderate(scope), fraction.get());
            case "quantile_disc" -> List.of(generator.terms.key(scope), fraction.get());
            case "approx_count_distinct" -> List.of(varying(BOOLEAN, scope));
            case "histogram" -> List.of(varying(dice.oneOf(List.of(INTEGER, VARCHAR, DataType.DATE)), scope));
            case "string_agg" ->
                dice.oneIn(2)
                        ? List.of(varying(VARCHAR, scope))
                        : List.of(varying(VARCHAR, scope), new Term("'; '", VARCHAR));
            default -> argumentsByName(definition.parameters(), scope);
        };
    }

    private List<Term> argumentsByName(String parameters, Scope scope) {
        return switch (parameters) {
            case "value" -> List.of(generator.terms.key(scope));
            case "number" -> List.of(moderate(scope));
            case "y, x" -> List.of(moderate(scope), moderate(scope));
            case "integer" -> List.of(varying(dice.oneOf(Types.INTEGERS), scope));
            case "condition" -> List.of(varying(BOOLEAN, scope));
            case "value, key" -> {
                // The value follows from the key, so that it does not matter which of the rows that tie is taken.
                Term key = generator.terms.key(scope);
                yield List.of(generator.terms.any(Scope.of(List.of(key))), key);
            }
            default -> throw new IllegalArgumentException("no arguments are known for (" + parameters + ")");
        };
    }

    /** No bare literal, which could not be a key of ORDER BY. */
    private Term varying(DataType type, Scope scope) {
        Term term = generator.terms.of(type, scope);
        return scope.columns().contains(term) ? term : term.cast(type);
    }

    private Term exact(Scope scope) {
        List<Term> columns = scope.columnsOf(Types::isExact);
        return varying(columns.isEmpty() ? INTEGER : dice.oneOf(columns).type(), scope);
    }

    /** Quarters of modest size, whose sums are exact in any order. */
    private Term moderate(Scope scope) {
        Term small = new Term("(" + varying(BIGINT, scope) + " % 100)", BIGINT);
        return dice.oneIn(2) ? small : new Term("(" + small + " / 4e0)", DOUBLE);
    }
}
