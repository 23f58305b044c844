package org.stoadb.sql.translate;

import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.List;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexDynamicParam;
import org.apache.calcite.rex.RexFieldAccess;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.rex.RexSubQuery;
import org.apache.calcite.sql.SqlKind;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Comparison.Operator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.Parameter;
import org.stoadb.error.SqlState;
import org.stoadb.sql.logical.Types;
import org.stoadb.sql.optimize.rewrite.Simplifier;
import org.stoadb.type.DataType;

/** Translates Calcite's scalar expressions. What needs more than the expression itself is left to a subclass. */
public class RexTranslator {
    RexTranslator() {}

    public static Expression translateAlone(RexNode expression) {
        return new RexTranslator().translate(expression);
    }

    /** The simplified expression, of the type that Calcite gave it. */
    final Expression translate(RexNode rex) {
        DataType type = Types.dataType(rex.getType());
        Expression expression = Simplifier.simplifyTop(convert(rex, type));
        return expression.type().equals(type) ? expression : Simplifier.simplifyTop(Expressions.cast(expression, type));
    }

    final List<Expression> translateAll(List<? extends RexNode> expressions) {
        return map(expressions, this::translate);
    }

    Expression convert(RexNode rex, DataType type) {
        if (rex instanceof RexInputRef reference) {
            return new Column(reference.getIndex(), type);
        } else if (rex instanceof RexLiteral literal) {
            return literal.isAlwaysTrue() ? Literal.TRUE : Literal.FALSE;
        } else if (rex instanceof RexDynamicParam parameter) {
            return new Parameter(parameter.getIndex(), type);
        } else if (rex instanceof RexFieldAccess access) {
            return Expressions.call(
                    "struct_extract",
                    translate(access.getReferenceExpr()),
                    Literal.of(access.getField().getName()));
        } else if (rex instanceof RexCall call && !(rex instanceof RexSubQuery || rex instanceof RexOver)) {
            List<Expression> operands = translateAll(call.getOperands());
            return call.getOperator() instanceof NativeOperator operator
                    ? operator.apply(operands)
                    : standardCall(call, operands, type);
        }
        throw SqlState.INVALID_STATEMENT.error("a sub-query or window function is not allowed here");
    }

    /** The calls that Calcite makes up itself, as for USING or PIVOT. */
    private static Expression standardCall(RexCall call, List<Expression> operands, DataType type) {
        Operator comparison = comparisonOf(call.getKind());
        if (comparison != null) {
            return Expressions.compare(comparison, operands.get(0), operands.get(1));
        }
        return switch (call.getKind()) {
            case AND -> Expressions.and(operands);
            case OR -> Expressions.or(operands);
            case NOT -> Expressions.not(operands.get(0));
            case IS_NULL -> Expressions.isNull(operands.get(0));
            case IS_NOT_NULL -> Expressions.isNotNull(operands.get(0));
            case IS_TRUE -> Expressions.isTrue(operands.get(0));
            case IS_NOT_TRUE -> Expressions.not(Expressions.isTrue(operands.get(0)));
            case IS_FALSE -> Expressions.isTrue(Expressions.not(operands.get(0)));
            case IS_NOT_FALSE -> Expressions.not(Expressions.isTrue(Expressions.not(operands.get(0))));
            case CASE -> Expressions.caseOf(operands);
            case COALESCE -> Expressions.coalesce(operands);
            case CAST -> Expressions.cast(operands.get(0), type);
            default -> Expressions.call(call.getOperator().getName(), operands);
        };
    }

    static @Nullable Operator comparisonOf(SqlKind kind) {
        return switch (kind) {
            case EQUALS -> Operator.EQUAL;
            case NOT_EQUALS -> Operator.NOT_EQUAL;
            case LESS_THAN -> Operator.LESS;
            case LESS_THAN_OR_EQUAL -> Operator.LESS_OR_EQUAL;
            case GREATER_THAN -> Operator.GREATER;
            case GREATER_THAN_OR_EQUAL -> Operator.GREATER_OR_EQUAL;
            case IS_DISTINCT_FROM -> Operator.DISTINCT;
            case IS_NOT_DISTINCT_FROM -> Operator.NOT_DISTINCT;
            default -> null;
        };
    }
}
