package org.stoadb.engine.expression;

import static org.stoadb.type.DataType.BOOLEAN;

import java.util.List;
import org.stoadb.type.DataType;

/** Whether a value is NULL. */
public record IsNull(Expression operand) implements Expression {
    @Override
    public DataType type() {
        return BOOLEAN;
    }

    @Override
    public List<Expression> operands() {
        return List.of(operand);
    }

    @Override
    public Expression withOperands(List<Expression> operands) {
        return new IsNull(operands.get(0));
    }

    @Override
    public String toString() {
        return "(" + operand + " IS NULL)";
    }
}
