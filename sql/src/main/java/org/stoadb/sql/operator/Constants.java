package org.stoadb.sql.operator;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlDynamicParam;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.Parameter;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;
import org.stoadb.type.Int128;

/** The values of literals and parameters. */
public final class Constants {
    private final List<DataType> parameterTypes;

    /** A parameter beyond the list has the type of a bare NULL. */
    public Constants(List<DataType> parameterTypes) {
        this.parameterTypes = parameterTypes;
    }

    /** The expression of a literal or a parameter, or null for any other node. */
    public @Nullable Expression leaf(SqlNode node) {
        if (node instanceof SqlDynamicParam parameter) {
            int index = parameter.getIndex();
            return new Parameter(index, index < parameterTypes.size() ? parameterTypes.get(index) : DataType.NULL);
        }
        return node instanceof SqlLiteral literal ? literal(literal) : null;
    }

    /** The expression of a node that needs no column, no query and no value kept for a second use, or else null. */
    public @Nullable Expression of(SqlNode node) {
        if (!(node instanceof SqlCall call && call.getOperator() instanceof ScalarOperator operator)) {
            return leaf(node);
        }
        List<Expression> operands = new ArrayList<>();
        for (SqlNode operand : call.getOperandList()) {
            Expression constant = of(operand);
            if (constant == null) {
                return null;
            }
            operands.add(constant);
        }
        if (Calls.isCall(call, Calls.UNNEST)) {
            return null;
        }
        Expression value = Misuse.blame(call, () -> operator.apply(operands));
        return operator.drawsTwice(operands) ? null : value;
    }

    public static Literal literal(SqlLiteral literal) {
        return switch (literal.getTypeName()) {
            case NULL -> Literal.nullOf(DataType.NULL);
            case BOOLEAN -> literal.booleanValue() ? Literal.TRUE : Literal.FALSE;
            case DECIMAL -> number(literal.getValueAs(BigDecimal.class));
            case DOUBLE -> new Literal(literal.getValueAs(BigDecimal.class).doubleValue(), DataType.DOUBLE);
            default -> Literal.of(literal.getValueAs(String.class));
        };
    }

    private static Literal number(BigDecimal value) {
        int bits = value.unscaledValue().bitLength();
        if (value.scale() == 0 && bits < Long.SIZE) {
            return new Literal(value.longValue(), bits < Integer.SIZE ? DataType.INTEGER : DataType.BIGINT);
        }
        int digits = Math.max(value.precision(), Math.min(value.scale() + 1, DataType.MAX_PRECISION));
        if (Math.max(digits, value.scale()) > DataType.MAX_PRECISION) {
            return new Literal(value.doubleValue(), DataType.DOUBLE);
        }
        DataType type = DataType.decimal(digits, value.scale());
        Int128 unscaled = Int128.of(value.unscaledValue());
        return type.form() == Form.LONG ? new Literal(unscaled.low(), type) : new Literal(unscaled, type);
    }
}
