package org.stoadb.sql.translate;

import java.util.ArrayList;
import java.util.List;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;

/** A Calcite operator that knows the engine's expression for its calls. */
public interface NativeOperator {
    Expression apply(List<Expression> operands);

    /** Whether an operand is volatile and the operator would compute it twice, as BETWEEN would its first. */
    default boolean drawsTwice(List<Expression> operands, int index) {
        if (operands.get(index).isDeterministic()) {
            return false;
        }
        Column standIn = new Column(Integer.MAX_VALUE, operands.get(index).type());
        List<Expression> marked = new ArrayList<>(operands);
        marked.set(index, standIn);
        int[] uses = {0};
        return apply(marked).anyPart(part -> part.equals(standIn) && ++uses[0] > 1);
    }
}
