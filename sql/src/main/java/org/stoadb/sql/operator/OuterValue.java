package org.stoadb.sql.operator;

import java.util.List;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlSpecialOperator;
import org.apache.calcite.sql.SqlWriter;

/** An aliased expression or an aggregate that an enclosing query computes for a sub-query to read. */
public final class OuterValue extends SqlSpecialOperator {
    private final SqlSelect owner;
    private final SqlNode value;

    /** Calcite compares calls by their names, and the value's place tells it from all others. */
    public OuterValue(SqlSelect owner, SqlNode value) {
        super("the value at " + value.getParserPosition(), SqlKind.OTHER);
        this.owner = owner;
        this.value = value;
    }

    /** The values that sub-queries in some expressions of a SELECT want it to compute. */
    public static List<SqlNode> wantedOf(SqlSelect select, List<SqlNode> expressions) {
        return Calls.findDeep(
                        expressions,
                        call -> call.getOperator() instanceof OuterValue outer && outer.owner.equals(select))
                .stream()
                .map(call -> ((OuterValue) call.getOperator()).value)
                .toList();
    }

    public SqlNode value() {
        return value;
    }

    @Override
    public void unparse(SqlWriter writer, SqlCall call, int leftPrecedence, int rightPrecedence) {
        value.unparse(writer, leftPrecedence, rightPrecedence);
    }
}
