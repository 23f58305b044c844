package org.stoadb.engine.expression;

import static org.stoadb.type.DataType.BOOLEAN;

import java.util.ArrayList;
import java.util.List;
import org.stoadb.engine.cast.Casts;
import org.stoadb.engine.cast.Coercion;
import org.stoadb.engine.function.Functions;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;

/** Builds expressions from operands of any types, adding the casts that they need or refusing them. */
public final class Expressions {
    private Expressions() {}

    /** A function or an operator such as {@code +}, {@code ||} or {@code like}. The name's case is ignored. */
    public static Expression call(String name, List<Expression> arguments) {
        return Functions.bind(name, arguments);
    }

    public static Expression call(String name, Expression... arguments) {
        return call(name, List.of(arguments));
    }

    /** {@code CAST}, which cuts text to the length of a VARCHAR(n). A literal is converted at once, if it can be. */
    public static Expression cast(Expression operand, DataType type) {
        return convert(operand, type, false);
    }

    public static Expression tryCast(Expression operand, DataType type) {
        return convert(operand, type, true);
    }

    /** The cast of a value on its way into a column, where text too long for a VARCHAR(n) is an error. */
    public static Expression assign(Expression operand, DataType type) {
        return Casts.forStorage(operand, type);
    }

    /** A comparison. If one side is constant it goes to the right, and takes the cast if that changes no answer. */
    public static Expression compare(Comparison.Operator operator, Expression left, Expression right) {
        return Comparisons.compare(operator, left, right);
    }

    /** {@code operand IN (candidates)}, for any candidates. */
    public static Expression in(Expression operand, List<Expression> candidates) {
        return Comparisons.in(operand, candidates);
    }

    /** A flat conjunction; TRUE if there are no conditions. */
    public static Expression and(List<Expression> conditions) {
        List<Expression> operands = flatten(conditions, And.class, Literal.TRUE);
        return operands.size() == 1 ? operands.get(0) : new And(operands);
    }

    public static Expression and(Expression... conditions) {
        return and(List.of(conditions));
    }

    /** A flat disjunction; FALSE if there are no conditions. */
    public static Expression or(List<Expression> conditions) {
        List<Expression> operands = flatten(conditions, Or.class, Literal.FALSE);
        return operands.size() == 1 ? operands.get(0) : new Or(operands);
    }

    public static Expression or(Expression... conditions) {
        return or(List.of(conditions));
    }

    /** The conditions that must all be TRUE for this one to be. */
    public static List<Expression> conjuncts(Expression condition) {
        if (condition instanceof And) {
            return condition.operands();
        }
        return condition.equals(Literal.TRUE) ? List.of() : List.of(condition);
    }

    public static Expression not(Expression condition) {
        if (condition instanceof Comparison comparison) {
            return new Comparison(comparison.operator().negated(), comparison.left(), comparison.right());
        }
        return condition instanceof Not not ? not.operand() : new Not(cast(condition, BOOLEAN));
    }

    public static Expression isNull(Expression operand) {
        return new IsNull(operand);
    }

    public static Expression isNotNull(Expression operand) {
        return new Not(new IsNull(operand));
    }

    /** {@code IS TRUE}. The other three tests follow by negating the condition or the result. */
    public static Expression isTrue(Expression condition) {
        return coalesce(List.of(cast(condition, BOOLEAN), Literal.FALSE));
    }

    /** {@code CASE}, from each condition and its result and then the ELSE. */
    public static Expression caseOf(List<Expression> operands) {
        List<Expression> results = new ArrayList<>();
        for (int i = 1; i < operands.size(); i += 2) {
            results.add(operands.get(i));
        }
        results.add(operands.get(operands.size() - 1));
        results = unify(results);
        List<Case.Branch> branches = new ArrayList<>();
        for (int i = 0; i < results.size() - 1; i++) {
            branches.add(new Case.Branch(cast(operands.get(2 * i), BOOLEAN), results.get(i)));
        }
        return new Case(branches, results.get(branches.size()));
    }

    public static Expression coalesce(List<Expression> operands) {
        return operands.size() == 1 ? operands.get(0) : new Coalesce(unify(operands));
    }

    /** Casts the values to their {@linkplain Coercion#commonType(List) common type}. */
    public static List<Expression> unify(List<Expression> values) {
        DataType type = Coercion.commonType(values);
        return values.stream().map(value -> cast(value, type)).toList();
    }

    private static Expression convert(Expression operand, DataType type, boolean lenient) {
        if (operand.type().equals(type)) {
            return operand;
        }
        if (!Casts.exists(operand.type(), type)) {
            throw SqlState.TYPE_MISMATCH.error("cannot cast " + operand.type() + " to " + type);
        }
        Cast cast = new Cast(operand, type, lenient);
        return operand instanceof Literal ? Evaluator.fold(cast) : cast;
    }

    private static List<Expression> flatten(List<Expression> conditions, Class<?> connective, Literal identity) {
        List<Expression> operands = new ArrayList<>();
        for (Expression condition : conditions) {
            if (connective.isInstance(condition)) {
                operands.addAll(condition.operands());
            } else if (!condition.equals(identity)) {
                operands.add(cast(condition, BOOLEAN));
            }
        }
        return operands.isEmpty() ? List.of(identity) : operands;
    }
}
