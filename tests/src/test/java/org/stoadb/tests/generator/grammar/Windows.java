package org.stoadb.tests.generator.grammar;

import static org.stoadb.tests.generator.grammar.Dice.form;
import static org.stoadb.type.DataType.BIGINT;
import static org.stoadb.type.DataType.DOUBLE;

import java.util.List;
import org.stoadb.type.DataType;

/** Calls of window functions. */
final class Windows {
    private static final List<String> BOUNDS =
            List.of("UNBOUNDED PRECEDING", "? PRECEDING", "CURRENT ROW", "? FOLLOWING", "UNBOUNDED FOLLOWING");

    private final Generator generator;
    private final Dice dice;

    Windows(Generator generator, Dice dice) {
        this.generator = generator;
        this.dice = dice;
    }

    /**
     * Only the first call may tell peers apart. Its order leaves just rows that are wholly alike tied, and it does not
     * matter which of those gets which value.
     */
    List<Term> calls(Scope scope) {
        Term first = dice.oneIn(2) ? byPosition(scope) : byPeers(scope);
        return Scope.concat(List.of(first), dice.several(0, 2, () -> byPeers(scope)));
    }

    /** A filter on the first places of a ranking. */
    String firstPlaces(Scope scope) {
        String function = dice.word("window function", "row_number", "rank", "dense_rank");
        return function + "()" + over(scope, function.equals("row_number") ? totalOrder(scope) : order(scope))
                + dice.oneOf(" = 1", " <= 2", " < 4");
    }

    private Term byPeers(Scope scope) {
        Aggregates aggregates = generator.aggregates;
        return dice.among(
                "window",
                form("rank", 2, () -> ranking(scope, BIGINT, "rank", "dense_rank")),
                form("share", 1, () -> ranking(scope, DOUBLE, "percent_rank", "cume_dist")),
                form("whole partition", 2, () -> aggregates.over(scope, over(scope, ""), false)),
                form("default frame", 2, () -> aggregates.over(scope, over(scope, order(scope)), false)),
                form(
                        "GROUPS",
                        2,
                        () -> aggregates.over(
                                scope, over(scope, order(scope) + frame("GROUPS", "0", "1", "3")), false)),
                form("RANGE", 3, () -> aggregates.over(scope, over(scope, range(scope)), false)));
    }

    private Term ranking(Scope scope, DataType type, String... functions) {
        return new Term(dice.word("window function", functions) + "()" + over(scope, order(scope)), type);
    }

    private Term byPosition(Scope scope) {
        String order = totalOrder(scope);
        String framed = over(scope, order + frame("ROWS", "0", "1", "3", "70", varyingOffset(scope)));
        Term value = generator.terms.key(scope);
        return dice.among(
                "window function",
                form("row_number", 1, () -> new Term("row_number()" + over(scope, order), BIGINT)),
                form("ntile", 1, () -> new Term("ntile(" + dice.between(1, 9) + ")" + over(scope, order), BIGINT)),
                form("lag", 1, () -> pick("lag", value, shift(value, scope), over(scope, order))),
                form("lead", 1, () -> pick("lead", value, shift(value, scope), over(scope, order))),
                form("first_value", 1, () -> pick("first_value", value, "", framed)),
                form("last_value", 1, () -> pick("last_value", value, "", framed)),
                form("nth_value", 1, () -> pick("nth_value", value, ", " + dice.between(1, 3), framed)),
                form("aggregate", 5, () -> generator.aggregates.over(scope, framed, true)));
    }

    private String varyingOffset(Scope scope) {
        return "coalesce(abs(" + generator.terms.of(DataType.INTEGER, Scope.of(scope.columns()), 0) + " % 4), 1)";
    }

    private Term pick(String function, Term value, String arguments, String window) {
        String nulls = dice.sometimes(3, "window", "IGNORE NULLS", () -> "IGNORE NULLS");
        return new Term(function + "(" + value + arguments + nulls + ")" + window, value.type());
    }

    private String shift(Term value, Scope scope) {
        String offset = ", " + dice.between(1, 3);
        return dice.oneOf("", offset, offset + ", " + generator.terms.of(value.type(), Scope.of(scope.columns()), 0));
    }

    private String range(Scope scope) {
        List<Term> keys = scope.columnsOf(type -> type.kind().isNumeric() || Types.isMoment(type));
        if (keys.isEmpty()) {
            return order(scope) + " RANGE BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING";
        }
        Term key = dice.oneOf(keys);
        return "ORDER BY " + key + generator.queries.direction()
                + (Types.isMoment(key.type())
                        ? frame("RANGE", "INTERVAL '2' DAY", "INTERVAL '1' MONTH")
                        : frame("RANGE", "0", "2", "15"));
    }

    private String over(Scope scope, String orderAndFrame) {
        String partition = dice.sometimes(
                2,
                "window",
                "PARTITION BY",
                () -> "PARTITION BY " + dice.commaList(1, 2, () -> generator.terms.key(scope)) + " ");
        return " OVER (" + partition + orderAndFrame + ")";
    }

    private String order(Scope scope) {
        return "ORDER BY " + dice.commaList(1, 2, () -> generator.terms.key(scope) + generator.queries.direction());
    }

    private String totalOrder(Scope scope) {
        return order(scope) + ", " + Term.commaList(scope.columns());
    }

    private String frame(String unit, String... offsets) {
        dice.reach("window", unit);
        int start = dice.below(4);
        int end = dice.between(Math.max(1, start), 4);
        return " " + unit + " BETWEEN " + BOUNDS.get(start).replace("?", dice.oneOf(offsets)) + " AND "
                + BOUNDS.get(end).replace("?", dice.oneOf(offsets)) + " "
                + dice.word("window", "", "", "", "", "EXCLUDE CURRENT ROW", "EXCLUDE GROUP", "EXCLUDE TIES");
    }
}
