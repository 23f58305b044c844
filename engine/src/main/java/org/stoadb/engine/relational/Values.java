package org.stoadb.engine.relational;

import java.util.List;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** Rows of expressions that read no columns. */
public record Values(List<DataType> types, List<List<Expression>> rows) implements Plan {
    @Override
    public List<Plan> inputs() {
        return List.of();
    }

    @Override
    public String describe() {
        return rows.size() == 1 ? "Values " + rows.get(0) : "Values of " + rows.size() + " rows";
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        Vector[] columns = new Vector[types.size()];
        for (int column = 0; column < columns.length; column++) {
            columns[column] = Vector.of(types.get(column).form());
            columns[column].reset(rows.size());
            for (int row = 0; row < rows.size(); row++) {
                columns[column].setValue(row, Evaluator.constant(rows.get(row).get(column), context));
            }
        }
        return Ranges.of(new RowBuffer(types, columns, rows.size()), context);
    }
}
