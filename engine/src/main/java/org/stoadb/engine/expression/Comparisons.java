package org.stoadb.engine.expression;

import static org.stoadb.type.DataType.BIGINT;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.cast.Casts;
import org.stoadb.engine.cast.Coercion;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.value.Interval;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;
import org.stoadb.type.TypeKind;
import org.stoadb.vector.Vector;

/** Types comparisons so that, where it can, a column stays bare and meets a constant that is held as it is. */
final class Comparisons {
    private Comparisons() {}

    static Comparison compare(Comparison.Operator operator, Expression left, Expression right) {
        if (left.isConstant() && !right.isConstant()) {
            return compare(operator.reversed(), right, left);
        }
        DataType type = meetingType(left, right);
        Expression leftValue = holdAs(left, type);
        Expression rightValue = Evaluator.fold(holdAs(right, type));
        if (type.kind() == TypeKind.INTERVAL) {
            // Equal lengths may be made of different parts, as 1 day and 24 hours are.
            return compare(operator, lengthOf(leftValue), lengthOf(rightValue));
        }
        Comparison comparison = new Comparison(operator, leftValue, rightValue);
        return leftValue instanceof Cast cast && rightValue instanceof Literal literal
                ? withoutCast(comparison, cast, literal)
                : comparison;
    }

    static Expression in(Expression operand, List<Expression> candidates) {
        Map<Expression, List<Expression>> constantsByOperand = new LinkedHashMap<>();
        List<Expression> others = new ArrayList<>();
        for (Expression candidate : candidates) {
            Comparison equality = compare(Comparison.Operator.EQUAL, operand, candidate);
            if (equality.right().isConstant()) {
                constantsByOperand
                        .computeIfAbsent(equality.left(), left -> new ArrayList<>())
                        .add(equality.right());
            } else {
                others.add(equality);
            }
        }
        List<Expression> tests = new ArrayList<>();
        constantsByOperand.forEach((left, constants) -> tests.add(
                constants.size() == 1
                        ? new Comparison(Comparison.Operator.EQUAL, left, constants.get(0))
                        : new In(left, constants)));
        tests.addAll(others);
        return Expressions.or(tests);
    }

    private static Expression lengthOf(Expression interval) {
        return RowRoutine.of(Interval.class, "length").call("length", BIGINT, interval);
    }

    /** Text that meets a value of another type is read as that type. */
    private static DataType meetingType(Expression left, Expression right) {
        DataType common = Coercion.commonType(left.type(), right.type());
        if (common != null) {
            return common;
        } else if (left.type().kind() == TypeKind.VARCHAR) {
            return right.type();
        } else if (right.type().kind() == TypeKind.VARCHAR) {
            return left.type();
        }
        throw SqlState.TYPE_MISMATCH.error(
                "cannot compare " + left.type() + " with " + right.type() + "; cast one of them");
    }

    private static Expression holdAs(Expression value, DataType type) {
        return Coercion.heldAlike(value.type(), type) ? value : Expressions.cast(value, type);
    }

    /** Moves a cast that loses nothing onto the literal, adjusting the operator if the literal falls between values. */
    private static Comparison withoutCast(Comparison comparison, Cast cast, Literal literal) {
        Expression operand = cast.operand();
        if (!Casts.keepsEveryValue(operand.type(), cast.type())
                || !(Expressions.tryCast(literal, operand.type()) instanceof Literal nearest)
                || !(Expressions.cast(nearest, cast.type()) instanceof Literal restored)
                || (restored.value() == null && literal.value() != null)) {
            return comparison;
        }
        Form form = cast.type().form();
        Vector pair = Vector.ofValues(form, restored.value(), literal.value());
        int error = literal.value() == null ? 0 : pair.compare(0, pair, 1);
        Comparison.Operator operator =
                error == 0 ? comparison.operator() : forNeighbour(comparison.operator(), error < 0);
        return operator == null ? comparison : compare(operator, operand, nearest);
    }

    private static Comparison.@Nullable Operator forNeighbour(Comparison.Operator operator, boolean below) {
        return switch (operator) {
            case LESS, LESS_OR_EQUAL -> below ? Comparison.Operator.LESS_OR_EQUAL : Comparison.Operator.LESS;
            case GREATER, GREATER_OR_EQUAL ->
                below ? Comparison.Operator.GREATER : Comparison.Operator.GREATER_OR_EQUAL;
            default -> null;
        };
    }
}
