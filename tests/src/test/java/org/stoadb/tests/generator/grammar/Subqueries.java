package org.stoadb.tests.generator.grammar;

import static org.stoadb.tests.generator.grammar.Dice.form;

import java.util.List;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** Sub-queries within expressions. Most are correlated. */
final class Subqueries {
    private final Generator generator;
    private final Dice dice;

    Subqueries(Generator generator, Dice dice) {
        this.generator = generator;
        this.dice = dice;
    }

    String value(DataType type, Scope scope) {
        return dice.among(
                "sub-query",
                form(
                        "first row",
                        2,
                        () -> "(SELECT c0 FROM " + query(type, scope).as(generator.alias()) + " ORDER BY c0"
                                + generator.queries.direction() + " LIMIT 1)"),
                form("aggregate", 4, () -> aggregate(type, scope)),
                form(
                                "ARRAY",
                                4,
                                () -> "ARRAY(SELECT c0 FROM "
                                        + query(type.fieldType(0), scope).as(generator.alias())
                                        + " ORDER BY c0 LIMIT 9)")
                        .onlyIf(type.kind() == TypeKind.LIST));
    }

    String condition(Scope scope) {
        Conditions conditions = generator.conditions;
        DataType type = scalarTypeIn(scope);
        Scope plain = scope.withoutSubqueries();
        return dice.among(
                "sub-query",
                form("EXISTS", 3, () -> conditions.not() + " EXISTS (" + generator.queries.any(start(scope)) + ")"),
                form(
                        "IN",
                        3,
                        () -> generator.terms.of(type, plain) + conditions.not() + " IN (" + query(type, scope) + ")"),
                form(
                        "ANY or ALL",
                        2,
                        () -> generator.terms.of(type, plain) + conditions.operator()
                                + dice.word("sub-query", "ANY", "ALL") + " (" + query(type, scope) + ")"));
    }

    private DataType scalarTypeIn(Scope scope) {
        DataType type = generator.terms.typeIn(scope);
        return type.kind().isNested() ? DataType.INTEGER : type;
    }

    private String aggregate(DataType type, Scope scope) {
        Selects.Rows rows = generator.selects.rows(start(scope));
        return "(SELECT " + generator.aggregates.giving(type, rows.scope()) + rows + ")";
    }

    private Query query(DataType type, Scope scope) {
        return generator.queries.of(List.of(type), start(scope));
    }

    private Scope start(Scope scope) {
        return dice.among(
                "sub-query",
                form("correlated", 3, scope::inner),
                form("uncorrelated", 1, () -> Scope.top(scope.nesting() - 1)));
    }
}
