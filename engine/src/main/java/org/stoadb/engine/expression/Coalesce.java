package org.stoadb.engine.expression;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.stoadb.type.DataType;

/** The first operand that is not NULL. An operand sees only the rows for which all earlier ones are. */
public record Coalesce(List<Expression> operands) implements Expression {
    public Coalesce {
        operands = List.copyOf(operands);
    }

    @Override
    public DataType type() {
        return operands.get(0).type();
    }

    @Override
    public Expression withOperands(List<Expression> newOperands) {
        return new Coalesce(newOperands);
    }

    @Override
    public String toString() {
        return operands.stream().map(Expression::toString).collect(joining(", ", "coalesce(", ")"));
    }
}
