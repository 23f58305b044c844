package org.stoadb.engine.expression;

import static java.util.stream.Collectors.joining;
import static org.stoadb.type.DataType.BOOLEAN;

import java.util.List;
import org.stoadb.type.DataType;

/** A disjunction. An operand never sees a row for which an earlier one is TRUE. */
public record Or(List<Expression> operands) implements Expression {
    public Or {
        operands = List.copyOf(operands);
    }

    @Override
    public DataType type() {
        return BOOLEAN;
    }

    @Override
    public Expression withOperands(List<Expression> newOperands) {
        return new Or(newOperands);
    }

    @Override
    public String toString() {
        return operands.stream().map(Expression::toString).collect(joining(" OR ", "(", ")"));
    }
}
