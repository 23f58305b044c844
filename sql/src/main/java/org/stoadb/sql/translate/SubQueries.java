package org.stoadb.sql.translate;

import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexSubQuery;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.fun.SqlQuantifyOperator;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Comparison.Operator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.IsNull;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.join.JoinKind;
import org.stoadb.sql.optimize.algebra.AggregateNode;
import org.stoadb.sql.optimize.algebra.Aggregation;
import org.stoadb.sql.optimize.algebra.Columns;
import org.stoadb.sql.optimize.algebra.ComputeNode;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.algebra.Relation;
import org.stoadb.sql.optimize.algebra.SortNode;
import org.stoadb.sql.optimize.rewrite.Conditions;
import org.stoadb.sql.optimize.rewrite.Simplifier;
import org.stoadb.type.DataType;

/** Translates a sub-query into a join of its scope, which stays correlated for now, and an expression over the join. */
final class SubQueries {
    private static final Expression UNKNOWN = Literal.nullOf(DataType.BOOLEAN);

    private final RelTranslator relations;
    private final Scope scope;
    private final Columns columns;

    SubQueries(RelTranslator relations, Scope scope) {
        this.relations = relations;
        this.scope = scope;
        this.columns = relations.columns();
    }

    Expression translate(RexSubQuery query) {
        return switch (query.getKind()) {
            case EXISTS -> exists(relations.translate(query.rel).node(), Literal.TRUE);
            case IN, SOME ->
                any(map(scope.translateAll(query.getOperands()), scope::settle), comparisonOf(query), query.rel);
            case SCALAR_QUERY -> scalar(relations.translate(query.rel));
            default -> list(relations.translate(query.rel));
        };
    }

    private static Operator comparisonOf(RexSubQuery query) {
        return switch (query.getOperator() instanceof SqlQuantifyOperator some ? some.comparisonKind : SqlKind.EQUALS) {
            case EQUALS -> Operator.EQUAL;
            case NOT_EQUALS -> Operator.NOT_EQUAL;
            case LESS_THAN -> Operator.LESS;
            case LESS_THAN_OR_EQUAL -> Operator.LESS_OR_EQUAL;
            case GREATER_THAN -> Operator.GREATER;
            default -> Operator.GREATER_OR_EQUAL;
        };
    }

    private Column exists(Node rows, Expression condition) {
        Column flag = scope.newColumn(DataType.BOOLEAN);
        scope.join(JoinKind.EXISTS, rows, Conditions.split(Simplifier.simplify(condition)), flag);
        return flag;
    }

    private Expression scalar(Relation rows) {
        Column value = rows.fields().get(0);
        if (rows.node().givesOneRow()) {
            scope.join(JoinKind.INNER, rows.node(), List.of(), null);
            return value;
        }
        Aggregation count = Aggregation.of("count", List.of(), columns);
        Aggregation only = Aggregation.of("any_value", List.of(value), columns);
        Node total = new AggregateNode(rows.node(), List.of(), List.of(count, only));
        Expression checked = Expressions.caseOf(
                List.of(ScalarSubQuery.isAmbiguous(count.result()), Literal.nullOf(value.type()), only.result()));
        if (!total.outerColumns().isEmpty()) {
            scope.join(JoinKind.INNER, total, List.of(), null);
            return checked;
        }
        // Checked once and for all, the value is a plain column, which can be a join's key.
        Relation once = Relation.of(total, List.of(checked), columns);
        scope.join(JoinKind.INNER, once.node(), List.of(), null);
        return once.fields().get(0);
    }

    private Expression list(Relation rows) {
        Node node = rows.node();
        while (node instanceof ComputeNode compute) {
            node = compute.input();
        }
        Aggregation list = Aggregation.of("list", rows.fields(), columns)
                .orderedBy(node instanceof SortNode sort ? sort.order() : List.of());
        scope.join(JoinKind.INNER, new AggregateNode(rows.node(), List.of(), List.of(list)), List.of(), null);
        return Expressions.coalesce(List.of(
                list.result(),
                Expressions.cast(Expressions.call("list_value"), list.result().type())));
    }

    /** {@code operands operator ANY (query)}. */
    private Expression any(List<Expression> operands, Operator operator, RelNode query) {
        Relation first = relations.translate(query);
        boolean correlated = !first.node().outerColumns().isEmpty();
        if (operands.size() == 1 && operator != Operator.EQUAL) {
            return anyByExtremes(operands.get(0), operator, first);
        } else if (!correlated
                && compareRows(operands, operator, first.fields()) instanceof Comparison equality
                && equality.operator() == Operator.EQUAL) {
            return mark(equality, first.node());
        }
        // TRUE if some row compares TRUE, else NULL if some row compares NULL. WHERE leaves the second part unread.
        Supplier<Relation> rows = relations.reusable(first, () -> relations.translate(query));
        Relation matching = rows.get();
        Expression found = exists(matching.node(), compareRows(operands, operator, matching.fields()));
        List<Expression> unknown = new ArrayList<>();
        for (boolean nullOutside : correlated ? List.of(true) : List.of(true, false)) {
            Relation undecided = rows.get();
            // Only a pair with a NULL can compare NULL, and saying so spares a loop over all pairs.
            Expression hasNull = correlated
                    ? Literal.TRUE
                    : Expressions.or(map(nullOutside ? operands : undecided.fields(), Expressions::isNull));
            unknown.add(exists(
                    undecided.node(),
                    Expressions.and(hasNull, new IsNull(compareRows(operands, operator, undecided.fields())))));
        }
        return Expressions.or(found, Expressions.and(Expressions.or(unknown), UNKNOWN));
    }

    private static Expression compareRows(List<Expression> left, Operator operator, List<Column> right) {
        Expression first = Expressions.compare(operator, left.get(0), right.get(0));
        if (left.size() == 1) {
            return first;
        }
        Expression rest = compareRows(left.subList(1, left.size()), operator, right.subList(1, right.size()));
        if (operator == Operator.EQUAL || operator == Operator.NOT_EQUAL) {
            return operator == Operator.EQUAL ? Expressions.and(first, rest) : Expressions.or(first, rest);
        }
        return Expressions.caseOf(List.of(Expressions.compare(Operator.EQUAL, left.get(0), right.get(0)), rest, first));
    }

    private Column mark(Comparison equality, Node rows) {
        Column flag = scope.newColumn(DataType.BOOLEAN);
        boolean rowsFirst = Columns.readsAny(equality.left(), rows.gives());
        scope.join(
                JoinKind.MARK,
                rows,
                List.of(rowsFirst ? equality.withOperands(List.of(equality.right(), equality.left())) : equality),
                flag);
        return flag;
    }

    /** A value is above, below or unlike some row exactly if it is so for the least or the greatest. */
    private Expression anyByExtremes(Expression operand, Operator operator, Relation rows) {
        List<Expression> sides =
                Expressions.unify(List.of(operand, rows.fields().get(0)));
        List<Aggregation> calls = new ArrayList<>(
                map(List.of("min", "max", "count"), name -> Aggregation.of(name, sides.subList(1, 2), columns)));
        calls.add(Aggregation.of("count", List.of(), columns));
        scope.join(JoinKind.INNER, new AggregateNode(rows.node(), List.of(), calls), List.of(), null);
        Column values = calls.get(2).result();
        Column all = calls.get(3).result();
        return Expressions.and(
                Expressions.compare(Operator.GREATER, all, Literal.of(0)),
                Expressions.or(
                        Expressions.compare(operator, sides.get(0), calls.get(0).result()),
                        Expressions.compare(operator, sides.get(0), calls.get(1).result()),
                        Expressions.and(Expressions.compare(Operator.LESS, values, all), UNKNOWN)));
    }
}
