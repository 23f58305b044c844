package org.stoadb.sql.translate;

import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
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
        } else if (rex instanceof RexCall call && call.getOperator() instanceof NativeOperator operator) {
            List<Expression> operands = new ArrayList<>(translateAll(call.getOperands()));
            for (int i = 0; i < operands.size(); i++) {
                if (operator.drawsTwice(operands, i)) {
                    operands.set(i, settle(operands.get(i)));
                }
            }
            return Simplifier.simplifyOperands(operator.applyOnce(operands), operands);
        }
        throw SqlState.INVALID_STATEMENT.error("a sub-query or window function is not allowed here");
    }

    /** An expression that can be repeated without being evaluated anew, if there is a row to keep it in. */
    Expression settle(Expression value) {
        return value;
    }
}
