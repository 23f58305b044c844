package org.stoadb.sql.translate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.error.SqlState;

/** A Calcite operator that knows the engine's expression for its calls. */
public interface NativeOperator {
    Expression apply(List<Expression> operands);

    /** As {@link #apply}, where there is no row in which to keep a volatile operand for a second use. */
    default Expression applyOnce(List<Expression> operands) {
        if (drawsTwice(operands)) {
            throw SqlState.NOT_SUPPORTED.error("a random value cannot be compared twice here");
        }
        return apply(operands);
    }

    default boolean drawsTwice(List<Expression> operands) {
        return IntStream.range(0, operands.size()).anyMatch(index -> drawsTwice(operands, index));
    }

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
