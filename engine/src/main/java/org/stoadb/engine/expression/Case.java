package org.stoadb.engine.expression;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.stoadb.type.DataType;

/** The result of the first branch whose condition is TRUE. No part sees a row that does not reach it. */
public record Case(List<Branch> branches, Expression otherwise) implements Expression {
    /** {@code WHEN condition THEN result}. */
    public record Branch(Expression condition, Expression result) {}

    public Case {
        branches = List.copyOf(branches);
    }

    @Override
    public DataType type() {
        return otherwise.type();
    }

    /** Each condition and its result, then the ELSE. */
    @Override
    public List<Expression> operands() {
        List<Expression> operands = new ArrayList<>();
        for (Branch branch : branches) {
            operands.add(branch.condition);
            operands.add(branch.result);
        }
        operands.add(otherwise);
        return operands;
    }

    @Override
    public Expression withOperands(List<Expression> operands) {
        List<Branch> newBranches = new ArrayList<>();
        for (int i = 0; i + 1 < operands.size(); i += 2) {
            newBranches.add(new Branch(operands.get(i), operands.get(i + 1)));
        }
        return new Case(newBranches, operands.get(operands.size() - 1));
    }

    @Override
    public String toString() {
        return branches.stream()
                .map(branch -> "WHEN " + branch.condition + " THEN " + branch.result)
                .collect(joining(" ", "CASE ", " ELSE " + otherwise + " END"));
    }
}
