package org.stoadb.sql.operator;

import static org.stoadb.engine.expression.Comparison.Operator.DISTINCT;
import static org.stoadb.engine.expression.Comparison.Operator.EQUAL;
import static org.stoadb.engine.expression.Comparison.Operator.GREATER;
import static org.stoadb.engine.expression.Comparison.Operator.GREATER_OR_EQUAL;
import static org.stoadb.engine.expression.Comparison.Operator.LESS;
import static org.stoadb.engine.expression.Comparison.Operator.LESS_OR_EQUAL;
import static org.stoadb.engine.expression.Comparison.Operator.NOT_EQUAL;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.stoadb.engine.aggregate.function.AggregateFunctions;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.function.Functions;
import org.stoadb.engine.nested.Unnest;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.window.WindowFunctions;
import org.stoadb.error.SqlState;

/** Builds the expressions that are syntax rather than functions, and hands all others to the engine's registry. */
final class SpecialForms {
    private SpecialForms() {}

    static Expression build(String name, List<Expression> operands) {
        return switch (name) {
            case "and" -> Expressions.and(operands);
            case "or" -> Expressions.or(operands);
            case "not" -> Expressions.not(operands.get(0));
            case "=" -> compare(EQUAL, operands);
            case "<>" -> compare(NOT_EQUAL, operands);
            case "<" -> compare(LESS, operands);
            case "<=" -> compare(LESS_OR_EQUAL, operands);
            case ">" -> compare(GREATER, operands);
            case ">=" -> compare(GREATER_OR_EQUAL, operands);
            case "is distinct from" -> compare(DISTINCT, operands);
            case "is null" -> Expressions.isNull(operands.get(0));
            case "is true" -> Expressions.isTrue(operands.get(0));
            case "is false" -> Expressions.isTrue(Expressions.not(operands.get(0)));
            case "between" -> between(operands.get(0), operands.get(1), operands.get(2));
            case "in" ->
                operands.size() == 1
                        ? Literal.FALSE
                        : Expressions.in(operands.get(0), operands.subList(1, operands.size()));
            case "case" -> Expressions.caseOf(operands);
            case "simple case" -> simpleCase(operands);
            default -> function(name, operands);
        };
    }

    private static Expression function(String name, List<Expression> operands) {
        if (Functions.exists(name)) {
            return Expressions.call(name, operands);
        }
        if (name.equals("coalesce") && !operands.isEmpty()) {
            return Expressions.coalesce(operands);
        }
        if (name.equals(Calls.UNNEST) && operands.size() == 1) {
            // Only its type is asked for: the converter turns the call into a relational node.
            return new Column(0, Unnest.elementType(operands.get(0).type()));
        }
        Set<String> names = new TreeSet<>(Functions.names());
        names.addAll(AggregateFunctions.names());
        Arrays.stream(WindowFunctions.values()).forEach(function -> names.add(Names.key(function.name())));
        throw SqlState.UNKNOWN_FUNCTION.error(
                "there is no function " + Names.quote(name) + Spelling.suggestion(name, names));
    }

    /** Compares two values, or two rows whose fields are the halves of the list. */
    private static Expression compare(Comparison.Operator operator, List<Expression> operands) {
        int last = operands.size() / 2 - 1;
        Expression result = Expressions.compare(operator, operands.get(last), operands.get(2 * last + 1));
        for (int field = last - 1; field >= 0; field--) {
            Expression left = operands.get(field);
            Expression right = operands.get(last + 1 + field);
            result = switch (operator) {
                case EQUAL, NOT_DISTINCT -> Expressions.and(Expressions.compare(operator, left, right), result);
                case NOT_EQUAL, DISTINCT -> Expressions.or(Expressions.compare(operator, left, right), result);
                case LESS, LESS_OR_EQUAL -> decideOrGoOn(LESS, left, right, result);
                case GREATER, GREATER_OR_EQUAL -> decideOrGoOn(GREATER, left, right, result);
            };
        }
        return result;
    }

    private static Expression decideOrGoOn(
            Comparison.Operator strict, Expression left, Expression right, Expression rest) {
        return Expressions.caseOf(
                List.of(Expressions.compare(EQUAL, left, right), rest, Expressions.compare(strict, left, right)));
    }

    private static Expression between(Expression value, Expression low, Expression high) {
        return Expressions.and(
                Expressions.compare(GREATER_OR_EQUAL, value, low), Expressions.compare(LESS_OR_EQUAL, value, high));
    }

    private static Expression simpleCase(List<Expression> operands) {
        List<Expression> branches = new ArrayList<>(operands.subList(1, operands.size()));
        for (int i = 0; i < branches.size() - 1; i += 2) {
            branches.set(i, Expressions.compare(EQUAL, operands.get(0), branches.get(i)));
        }
        return Expressions.caseOf(branches);
    }
}
