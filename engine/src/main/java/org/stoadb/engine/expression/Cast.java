package org.stoadb.engine.expression;

import java.util.List;
import org.stoadb.type.DataType;

/**
 * A value as another type.
 *
 * @param lenient whether a value that cannot be converted gives NULL, as in TRY_CAST, and not an error
 */
public record Cast(Expression operand, DataType type, boolean lenient) implements Expression {
    @Override
    public List<Expression> operands() {
        return List.of(operand);
    }

    @Override
    public Expression withOperands(List<Expression> operands) {
        return new Cast(operands.get(0), type, lenient);
    }

    @Override
    public String toString() {
        return (lenient ? "TRY_CAST(" : "CAST(") + operand + " AS " + type + ")";
    }
}
