package org.stoadb.engine.expression;

import static java.util.stream.Collectors.joining;
import static org.stoadb.type.DataType.BOOLEAN;

import java.util.List;
import org.stoadb.type.DataType;

/** A conjunction. An operand never sees a row for which an earlier one is FALSE. */
public record And(List<Expression> operands) implements Expression {
    public And {
        operands = List.copyOf(operands);
    }

    @Override
    public DataType type() {
        return BOOLEAN;
    }

    @Override
    public Expression withOperands(List<Expression> newOperands) {
        return new And(newOperands);
    }

    @Override
    public String toString() {
        return operands.stream().map(Expression::toString).collect(joining(" AND ", "(", ")"));
    }
}
