package org.stoadb.sql.optimize.rewrite;

import static org.stoadb.sql.optimize.algebra.Lists.all;
import static org.stoadb.sql.optimize.algebra.Lists.filter;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.And;
import org.stoadb.engine.expression.Coalesce;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Comparison.Operator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.Or;
import org.stoadb.sql.optimize.algebra.Columns;

/** Reasons about conditions for which only TRUE counts, as in WHERE and ON. */
public final class Conditions {
    private Conditions() {}

    /** The conjuncts of a simplified condition, with those common to all alternatives of an OR drawn out. */
    public static List<Expression> split(Expression condition) {
        List<Expression> conjuncts = new ArrayList<>();
        addConjuncts(condition, conjuncts);
        return conjuncts.contains(Literal.FALSE) ? List.of(Literal.FALSE) : conjuncts;
    }

    private static void addConjuncts(Expression condition, List<Expression> conjuncts) {
        if (condition instanceof And) {
            for (Expression operand : condition.operands()) {
                addConjuncts(operand, conjuncts);
            }
        } else if (condition instanceof Or) {
            factor(condition.operands(), conjuncts);
        } else if (condition instanceof Coalesce
                && condition.operands().size() == 2
                && condition.operands().get(1).equals(Literal.FALSE)) {
            addConjuncts(condition.operands().get(0), conjuncts);
        } else if (!condition.equals(Literal.TRUE)) {
            conjuncts.add(condition instanceof Literal ? Literal.FALSE : condition);
        }
    }

    private static void factor(List<Expression> operands, List<Expression> conjuncts) {
        List<List<Expression>> alternatives = map(operands, Conditions::split);
        alternatives.removeIf(alternative -> alternative.contains(Literal.FALSE));
        if (alternatives.size() <= 1) {
            conjuncts.addAll(alternatives.isEmpty() ? List.of(Literal.FALSE) : alternatives.get(0));
            return;
        }
        List<Expression> common = filter(alternatives.get(0), Conditions::isMovable);
        alternatives.forEach(common::retainAll);
        conjuncts.addAll(common);
        Expression rest = Simplifier.simplifyTop(Expressions.or(map(
                alternatives, alternative -> Expressions.and(filter(alternative, part -> !common.contains(part))))));
        conjuncts.addAll(Expressions.conjuncts(rest));
    }

    /** Whether evaluating it on further rows, or again, can do no harm. */
    public static boolean isMovable(Expression condition) {
        return condition.isDeterministic() && !condition.mayFail();
    }

    /** What a condition implies about the given columns alone: TRUE if nothing. */
    static Expression impliedFor(Expression condition, BitSet ids) {
        if (Columns.readsOnly(condition, ids)) {
            return isMovable(condition) ? condition : Literal.TRUE;
        } else if (condition instanceof And || condition instanceof Or) {
            return Simplifier.simplifyTop(condition.mapOperands(operand -> impliedFor(operand, ids)));
        }
        return Literal.TRUE;
    }

    /** What an expression comes to when all the given columns are NULL. */
    public static Expression whenNull(Expression expression, BitSet ids) {
        return Simplifier.simplify(
                expression.replaceColumns(column -> ids.get(column.index()) ? Literal.nullOf(column.type()) : column));
    }

    /** Whether the conditions fail every row in which all the given columns are NULL. */
    static boolean rejectNulls(List<Expression> conditions, BitSet ids) {
        return !all(
                conditions,
                condition -> !Columns.readsAny(condition, ids)
                        || !split(whenNull(condition, ids)).contains(Literal.FALSE));
    }

    /** The condition as a comparison of a value of the left columns with one of the right, or null if it is none. */
    public static @Nullable Comparison between(Expression condition, BitSet left, BitSet right) {
        if (!(condition instanceof Comparison comparison) || !condition.isDeterministic()) {
            return null;
        } else if (isOver(comparison.left(), left) && isOver(comparison.right(), right)) {
            return comparison;
        } else if (isOver(comparison.right(), left) && isOver(comparison.left(), right)) {
            return new Comparison(comparison.operator().reversed(), comparison.right(), comparison.left());
        }
        return null;
    }

    /** As {@link #between}, for the comparisons that can be a join's key. */
    public static @Nullable Comparison equalityBetween(Expression condition, BitSet left, BitSet right) {
        return isEquality(condition) ? between(condition, left, right) : null;
    }

    public static boolean isEquality(Expression condition) {
        return condition instanceof Comparison comparison
                && (comparison.operator() == Operator.EQUAL || comparison.operator() == Operator.NOT_DISTINCT);
    }

    /** The conditions that each value is not distinct from its counterpart. */
    public static List<Expression> pairwiseSame(List<? extends Expression> left, List<? extends Expression> right) {
        List<Expression> conditions = new ArrayList<>();
        for (int i = 0; i < left.size(); i++) {
            conditions.add(new Comparison(Operator.NOT_DISTINCT, left.get(i), right.get(i)));
        }
        return conditions;
    }

    private static boolean isOver(Expression value, BitSet ids) {
        return Columns.readsOnly(value, ids) && Columns.readsAny(value, ids);
    }
}
