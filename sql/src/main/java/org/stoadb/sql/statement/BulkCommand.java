package org.stoadb.sql.statement;

import java.util.List;
import org.stoadb.engine.expression.Literal;

/** A command that takes all the parameters of a batch at once, whatever their types. */
public interface BulkCommand extends Command {
    Outcome runAll(Execution execution, List<List<Literal>> parameterRows);
}
