package org.stoadb.engine.expression;

import static java.util.stream.Collectors.joining;
import static org.stoadb.type.DataType.BOOLEAN;

import java.util.ArrayList;
import java.util.List;
import org.stoadb.type.DataType;

/** Whether a value is among constants that are held as it is. If it is not and one of them is NULL, gives NULL. */
public record In(Expression operand, List<Expression> candidates) implements Expression {
    public In {
        candidates = List.copyOf(candidates);
    }

    @Override
    public DataType type() {
        return BOOLEAN;
    }

    @Override
    public List<Expression> operands() {
        List<Expression> operands = new ArrayList<>(candidates.size() + 1);
        operands.add(operand);
        operands.addAll(candidates);
        return operands;
    }

    @Override
    public Expression withOperands(List<Expression> operands) {
        return new In(operands.get(0), operands.subList(1, operands.size()));
    }

    @Override
    public String toString() {
        return candidates.stream().map(Expression::toString).collect(joining(", ", "(" + operand + " IN (", "))"));
    }
}
