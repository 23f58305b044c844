package org.stoadb.sql.optimize.rewrite;

import static org.stoadb.sql.optimize.algebra.Lists.all;
import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.distinct;
import static org.stoadb.sql.optimize.algebra.Lists.filter;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.stoadb.engine.expression.And;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Case;
import org.stoadb.engine.expression.Cast;
import org.stoadb.engine.expression.Coalesce;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Comparison.Operator;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.In;
import org.stoadb.engine.expression.IsNull;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.Not;
import org.stoadb.engine.expression.Or;

/** Folds constants and applies the identities that hold in three-valued logic. */
public final class Simplifier {
    private Simplifier() {}

    public static Expression simplify(Expression expression) {
        return expression.operands().isEmpty() ? expression : simplifyTop(expression.mapOperands(Simplifier::simplify));
    }

    /** Simplifies what lies between an expression's top and the simple parts that it was built of, as in BETWEEN. */
    public static Expression simplifyOperands(Expression expression, List<Expression> parts) {
        if (expression.operands().equals(parts)) {
            return expression;
        }
        Set<Expression> simple = Collections.newSetFromMap(new IdentityHashMap<>());
        simple.addAll(parts);
        return simplifyOperands(expression, simple);
    }

    private static Expression simplifyOperands(Expression expression, Set<Expression> simple) {
        return expression.operands().isEmpty() || simple.contains(expression)
                ? expression
                : expression.mapOperands(operand -> simplifyTop(simplifyOperands(operand, simple)));
    }

    /** Simplifies an expression whose operands are already simple. */
    public static Expression simplifyTop(Expression expression) {
        List<Expression> operands = expression.operands();
        if (operands.isEmpty()) {
            return expression;
        } else if (expression instanceof And) {
            return connective(operands, Literal.FALSE);
        } else if (expression instanceof Or) {
            return connective(mergeEqualities(operands), Literal.TRUE);
        } else if (expression instanceof Case choice) {
            return choice(choice);
        } else if (expression instanceof Coalesce) {
            return coalesce(expression);
        } else if (hasNullInput(expression)) {
            return Literal.nullOf(expression.type());
        } else if (expression instanceof IsNull && operands.get(0) instanceof Literal literal) {
            return literal.value() == null ? Literal.TRUE : Literal.FALSE;
        } else if (expression instanceof Not not) {
            return negate(not.operand());
        } else if (expression.isFoldable()) {
            return Evaluator.fold(expression);
        } else if (expression instanceof Comparison comparison && comparison.left() instanceof Literal) {
            return Expressions.compare(comparison.operator(), comparison.left(), comparison.right());
        }
        return expression;
    }

    public static boolean isNull(Expression expression) {
        return expression instanceof Literal literal && literal.value() == null;
    }

    private static boolean hasNullInput(Expression expression) {
        if (expression instanceof In in) {
            return isNull(in.operand());
        }
        boolean strict = expression instanceof Not
                || expression instanceof Cast
                || (expression instanceof Call call && call.isStrict())
                || (expression instanceof Comparison comparison
                        && comparison.operator() != Operator.DISTINCT
                        && comparison.operator() != Operator.NOT_DISTINCT);
        return strict && !all(expression.operands(), operand -> !isNull(operand));
    }

    /** An AND, which FALSE decides, or an OR, which TRUE does. */
    private static Expression connective(List<Expression> operands, Literal deciding) {
        if (operands.contains(deciding)) {
            return deciding;
        }
        List<Expression> kept = all(operands, Expression::isDeterministic) ? distinct(operands) : operands;
        return deciding.equals(Literal.TRUE) ? Expressions.or(kept) : Expressions.and(kept);
    }

    /** Turns {@code x = 1 OR x = 2} into {@code x IN (1, 2)}, which scans and estimates understand. */
    private static List<Expression> mergeEqualities(List<Expression> alternatives) {
        Map<Expression, List<Expression>> wanted = new LinkedHashMap<>();
        List<Expression> others = new ArrayList<>();
        for (Expression alternative :
                Expressions.or(alternatives) instanceof Or flat ? flat.operands() : alternatives) {
            List<Expression> operands = alternative.operands();
            boolean listsValues = alternative instanceof In
                    || (alternative instanceof Comparison comparison
                            && comparison.operator() == Operator.EQUAL
                            && comparison.right() instanceof Literal);
            if (listsValues && operands.get(0) instanceof Column column) {
                wanted.computeIfAbsent(column, key -> new ArrayList<>()).addAll(operands.subList(1, operands.size()));
            } else {
                others.add(alternative);
            }
        }
        return concat(
                map(
                        wanted.entrySet(),
                        entry -> entry.getValue().size() == 1
                                ? new Comparison(
                                        Operator.EQUAL,
                                        entry.getKey(),
                                        entry.getValue().get(0))
                                : new In(entry.getKey(), entry.getValue())),
                others);
    }

    private static Expression negate(Expression condition) {
        if (condition instanceof And) {
            return Expressions.or(map(condition.operands(), Simplifier::negate));
        } else if (condition instanceof Or) {
            return Expressions.and(map(condition.operands(), Simplifier::negate));
        } else if (condition instanceof Literal literal) {
            return isNull(literal) ? literal : literal.equals(Literal.TRUE) ? Literal.FALSE : Literal.TRUE;
        }
        return Expressions.not(condition);
    }

    private static Expression choice(Case choice) {
        List<Case.Branch> open = new ArrayList<>();
        Expression otherwise = choice.otherwise();
        for (Case.Branch branch : choice.branches()) {
            if (branch.condition().equals(Literal.TRUE)) {
                otherwise = branch.result();
                break;
            } else if (!(branch.condition() instanceof Literal)) {
                open.add(branch);
            }
        }
        return open.isEmpty() ? otherwise : new Case(open, otherwise);
    }

    private static Expression coalesce(Expression coalesce) {
        List<Expression> kept = filter(coalesce.operands(), operand -> !isNull(operand));
        if (kept.isEmpty()) {
            return Literal.nullOf(coalesce.type());
        }
        return kept.size() == 1 || kept.get(0) instanceof Literal ? kept.get(0) : new Coalesce(kept);
    }
}
