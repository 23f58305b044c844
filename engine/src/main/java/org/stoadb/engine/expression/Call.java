package org.stoadb.engine.expression;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.stoadb.engine.expression.routine.Routine;
import org.stoadb.type.DataType;

/** A function or operator, bound to the code that computes it for its operands' types. */
public record Call(String name, Routine routine, List<Expression> operands, DataType type) implements Expression {
    public Call {
        operands = List.copyOf(operands);
    }

    /** Whether a NULL operand is known to give NULL. */
    public boolean isStrict() {
        return routine.isStrict();
    }

    @Override
    public Expression withOperands(List<Expression> newOperands) {
        return new Call(name, routine, newOperands, type);
    }

    @Override
    public String toString() {
        String separator = operands.size() == 2 && !Character.isLetter(name.charAt(0)) ? " " + name + " " : ", ";
        String list = operands.stream().map(Expression::toString).collect(joining(separator, "(", ")"));
        return separator.equals(", ") ? name + list : list;
    }
}
