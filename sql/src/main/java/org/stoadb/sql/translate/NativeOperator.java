package org.stoadb.sql.translate;

import java.util.List;
import org.stoadb.engine.expression.Expression;

/** A Calcite operator that knows the engine's expression for its calls. */
public interface NativeOperator {
    Expression apply(List<Expression> operands);
}
