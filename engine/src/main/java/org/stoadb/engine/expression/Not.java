package org.stoadb.engine.expression;

import static org.stoadb.type.DataType.BOOLEAN;

import java.util.List;
import org.stoadb.type.DataType;

/** A negation, which leaves NULL as it is. */
public record Not(Expression operand) implements Expression {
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
        return new Not(operands.get(0));
    }

    @Override
    public String toString() {
        return "NOT " + operand;
    }
}
