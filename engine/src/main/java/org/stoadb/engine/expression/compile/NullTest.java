package org.stoadb.engine.expression.compile;

import static org.stoadb.type.DataType.BOOLEAN;

import java.util.List;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.routine.BatchRoutine;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** The tests that take NULL as a value, and never give it. */
enum NullTest implements BatchRoutine, BatchRoutine.Kernel {
    IS_NULL {
        @Override
        public void apply(Vector[] arguments, int rowCount, Vector result) {
            long[] truth = ((LongVector) result).values();
            boolean[] nulls = arguments[0].nulls();
            for (int row = 0; row < rowCount; row++) {
                truth[row] = nulls != null && nulls[row] ? 1 : 0;
            }
        }
    },
    NOT_DISTINCT {
        @Override
        public void apply(Vector[] arguments, int rowCount, Vector result) {
            long[] truth = ((LongVector) result).values();
            Vector left = arguments[0];
            Vector right = arguments[1];
            for (int row = 0; row < rowCount; row++) {
                boolean same = (left.isNull(row) || right.isNull(row))
                        ? left.isNull(row) == right.isNull(row)
                        : left.compare(row, right, row) == 0;
                truth[row] = same ? 1 : 0;
            }
        }
    };

    @Override
    public Kernel open(QueryContext context) {
        return this;
    }

    @Override
    public boolean mayFail() {
        return false;
    }

    Call call(Expression... operands) {
        return new Call(name(), this, List.of(operands), BOOLEAN);
    }
}
