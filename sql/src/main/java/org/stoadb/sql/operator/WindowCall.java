package org.stoadb.sql.operator;

import java.util.Arrays;
import org.apache.calcite.sql.SqlBasicCall;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSpecialOperator;
import org.apache.calcite.sql.SqlSyntax;
import org.apache.calcite.sql.SqlWriter;
import org.apache.calcite.sql.parser.SqlParserPos;

/**
 * A function with OVER in a parse tree. Its operands are the lists that {@link AggregateOperator.Part} names, so that
 * Calcite treats all of them as expressions of the enclosing query, aggregates included.
 */
public final class WindowCall extends SqlSpecialOperator {
    private final String function;
    private final boolean distinct;
    private final boolean ignoreNulls;
    private final WindowFrame frame;

    public WindowCall(String function, boolean distinct, boolean ignoreNulls, WindowFrame frame) {
        super(
                function + (distinct ? " DISTINCT" : "") + (ignoreNulls ? " IGNORE NULLS " : " ") + frame.unit() + " "
                        + frame.start() + " " + frame.end() + " " + frame.exclusion(),
                SqlKind.OTHER);
        this.function = function;
        this.distinct = distinct;
        this.ignoreNulls = ignoreNulls;
        this.frame = frame;
    }

    /** A call whose parts are all still empty. */
    public SqlBasicCall emptyCall(SqlParserPos pos) {
        return new SqlBasicCall(
                this,
                Arrays.stream(AggregateOperator.Part.values())
                        .map(part -> new SqlNodeList(pos))
                        .toList(),
                pos);
    }

    public static boolean isCall(SqlCall call) {
        return call.getOperator() instanceof WindowCall;
    }

    public String function() {
        return function;
    }

    public boolean distinct() {
        return distinct;
    }

    public boolean ignoreNulls() {
        return ignoreNulls;
    }

    public WindowFrame frame() {
        return frame;
    }

    @Override
    public void unparse(SqlWriter writer, SqlCall call, int leftPrecedence, int rightPrecedence) {
        SqlSyntax.FUNCTION.unparse(writer, this, call, leftPrecedence, rightPrecedence);
    }
}
