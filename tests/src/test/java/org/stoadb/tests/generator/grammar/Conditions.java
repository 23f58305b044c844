package org.stoadb.tests.generator.grammar;

import static org.stoadb.tests.generator.grammar.Dice.form;
import static org.stoadb.type.DataType.BOOLEAN;
import static org.stoadb.type.DataType.VARCHAR;

import java.util.List;
import org.stoadb.type.DataType;

/** Conditions, written without parentheses around the whole. */
final class Conditions {
    private final Generator generator;
    private final Dice dice;

    Conditions(Generator generator, Dice dice) {
        this.generator = generator;
        this.dice = dice;
    }

    /** Random conditions are seldom true, and results without rows show little. */
    String of(Scope scope) {
        String condition = of(scope, dice.below(3));
        if (scope.columns().isEmpty() || dice.oneIn(2)) {
            return condition;
        }
        return dice.oneIn(2)
                ? "(" + condition + ") IS NOT TRUE"
                : "(" + condition + ") OR " + dice.oneOf(scope.columns()) + " IS NOT NULL";
    }

    String of(Scope scope, int depth) {
        Terms terms = generator.terms;
        int below = Math.max(0, depth - 1);
        DataType type = terms.typeIn(scope);
        return dice.among(
                "condition",
                form("AND", 3, () -> "(" + of(scope, below) + ") AND (" + of(scope, below) + ")")
                        .onlyIf(depth > 0),
                form("OR", 6, () -> "(" + of(scope, below) + ") OR (" + of(scope, below) + ")")
                        .onlyIf(depth > 0),
                form("NOT", 2, () -> "NOT (" + of(scope, below) + ")").onlyIf(depth > 0),
                form("comparison", 4, () -> terms.of(type, scope, depth) + operator() + akin(type, scope, below)),
                form(
                        "comparison with a constant",
                        5,
                        () -> terms.of(type, scope, below) + operator() + generator.literals.of(type, dice.oneIn(4))),
                form("comparison of rows", 1, () -> rows(scope)),
                form(
                                "BETWEEN",
                                2,
                                () -> terms.of(type, scope, below) + not() + " BETWEEN " + generator.literals.of(type)
                                        + " AND " + terms.of(type, scope, 0))
                        .onlyIf(!type.kind().isNested()),
                form(
                        "IN list",
                        2,
                        () -> terms.of(type, scope, below) + not() + " IN (" + candidates(type, scope) + ")"),
                form("IS NULL", 2, () -> terms.of(type, scope, depth) + " IS" + not() + " NULL"),
                form(
                        "IS TRUE",
                        1,
                        () -> terms.of(BOOLEAN, scope, depth) + " IS" + not() + dice.oneOf(" TRUE", " FALSE")),
                form(
                        "IS DISTINCT FROM",
                        1,
                        () -> terms.of(type, scope, below) + " IS" + not() + " DISTINCT FROM " + akin(type, scope, 0)),
                form("pattern", 1, () -> pattern(scope, below)),
                form("sub-query", 6, () -> generator.subqueries.condition(scope))
                        .onlyIf(scope.nesting() > 0));
    }

    /** Ties a column of one side to a column of the other, mostly by equality. */
    String link(List<Term> left, List<Term> right) {
        return link(left, right, dice.oneIn(3) ? dice.oneOf(operator(), " IS NOT DISTINCT FROM ") : " = ");
    }

    String link(List<Term> left, List<Term> right, String operator) {
        for (int attempt = 0; attempt < 8; attempt++) {
            Term column = dice.oneOf(left);
            List<Term> partners = Scope.of(right).columnsOf(type -> Types.areAkin(type, column.type()));
            if (!partners.isEmpty() && (attempt > 1 || Types.INTEGERS.contains(column.type()))) {
                return "(" + column + operator + dice.oneOf(partners) + ")";
            }
        }
        return "((" + dice.oneOf(left) + " IS NULL)" + operator + "(" + dice.oneOf(right) + " IS NULL))";
    }

    String operator() {
        return dice.oneOf(" = ", " <> ", " < ", " <= ", " > ", " >= ");
    }

    String not() {
        return dice.oneIn(3) ? " NOT" : "";
    }

    private Term akin(DataType type, Scope scope, int depth) {
        List<Term> columns = scope.columnsOf(other -> Types.areAkin(type, other));
        return generator.terms.of(columns.isEmpty() ? type : dice.oneOf(columns).type(), scope, depth);
    }

    private String candidates(DataType type, Scope scope) {
        return dice.commaList(
                1,
                dice.oneIn(5) ? 12 : 3,
                () -> dice.oneIn(8) ? generator.terms.of(type, scope, 0) : generator.literals.of(type));
    }

    private String rows(Scope scope) {
        List<DataType> types = dice.several(2, 3, () -> dice.oneOf(Types.EVERYDAY));
        return row(types, scope) + operator() + row(types, scope);
    }

    /** Has no NULLs, since DuckDB compares rows as it does structs. */
    private String row(List<DataType> types, Scope scope) {
        return "("
                + Term.commaList(types.stream()
                        .map(type -> "coalesce(" + generator.terms.of(type, scope, 0) + ", "
                                + generator.literals.of(type) + ")")
                        .toList())
                + ")";
    }

    private String pattern(Scope scope, int depth) {
        String pattern = dice.oneIn(4)
                ? generator.terms.of(VARCHAR, scope, 0).sql()
                : "'" + String.join("", dice.several(1, 4, () -> dice.oneOf("%", "%", "_", "a", "b", "an", "é"))) + "'";
        return generator.terms.of(VARCHAR, scope, depth) + not() + " " + dice.word("condition", "LIKE", "ILIKE") + " "
                + pattern;
    }
}
