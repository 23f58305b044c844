package org.stoadb.sql.convert;

import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.util.Util;
import org.stoadb.sql.operator.AggregateOperator;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.operator.ScalarOperator;

/** Finds the operands that a form such as BETWEEN reads twice, and that would give another value the second time. */
final class VolatileOperands {
    private static final List<String> REPEATING_FORMS = List.of("between", "in", "simple case", "nullif");

    private VolatileOperands() {}

    /** Those of the expressions themselves, not of the aggregates in them, which read other rows. */
    static List<SqlNode> of(List<SqlNode> expressions) {
        List<SqlNode> found = new ArrayList<>();
        for (SqlCall call : Calls.find(expressions, part -> AggregateOperator.isCall(part) || repeatsVolatile(part))) {
            if (!AggregateOperator.isCall(call)) {
                found.add(call.operand(0));
                found.addAll(of(Util.skip(call.getOperandList())));
            }
        }
        return found;
    }

    private static boolean repeatsVolatile(SqlCall call) {
        return call.operandCount() > 0
                && REPEATING_FORMS.contains(call.getOperator().getName())
                && !Calls.find(call.getOperandList().subList(0, 1), VolatileOperands::isVolatile)
                        .isEmpty();
    }

    private static boolean isVolatile(SqlCall call) {
        return call.operandCount() == 0
                && call.getOperator() instanceof ScalarOperator function
                && !function.apply(List.of()).isDeterministic();
    }
}
