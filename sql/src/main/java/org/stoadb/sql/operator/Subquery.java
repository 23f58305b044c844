package org.stoadb.sql.operator;

import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSpecialOperator;
import org.apache.calcite.sql.SqlSyntax;
import org.apache.calcite.sql.SqlWriter;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.util.SqlBasicVisitor;
import org.apache.calcite.sql.util.SqlVisitor;

/** A query within an expression. The query is the last operand, after the values that are compared with its rows. */
public final class Subquery extends SqlSpecialOperator {
    public enum Use {
        SCALAR,
        LIST,
        EXISTS,
        ANY
    }

    private final Use use;
    private final String comparison;

    private Subquery(Use use, String comparison) {
        super(comparison + use, SqlKind.OTHER);
        this.use = use;
        this.comparison = comparison;
    }

    public static SqlNode scalar(SqlNode query, SqlParserPos pos) {
        return new Subquery(Use.SCALAR, "").createCall(pos, query);
    }

    public static SqlNode list(SqlNode query, SqlParserPos pos) {
        return new Subquery(Use.LIST, "").createCall(pos, query);
    }

    public static SqlNode exists(SqlNode query, SqlParserPos pos) {
        return new Subquery(Use.EXISTS, "").createCall(pos, query);
    }

    /** A comparison holds for ALL rows if its opposite holds for none. */
    static SqlNode quantified(String comparison, boolean all, List<SqlNode> values, SqlNode query, SqlParserPos pos) {
        List<SqlNode> operands = new ArrayList<>(values);
        operands.add(query);
        return Calls.negatedIf(
                all, new Subquery(Use.ANY, all ? opposite(comparison) : comparison).createCall(pos, operands));
    }

    private static String opposite(String comparison) {
        return switch (comparison) {
            case "=" -> "<>";
            case "<>" -> "=";
            case "<" -> ">=";
            case "<=" -> ">";
            case ">" -> "<=";
            default -> "<";
        };
    }

    public static boolean isCall(SqlCall call) {
        return call.getOperator() instanceof Subquery;
    }

    public static SqlNode query(SqlCall call) {
        return call.operand(call.operandCount() - 1);
    }

    public static List<SqlNode> values(SqlCall call) {
        return call.getOperandList().subList(0, call.operandCount() - 1);
    }

    public Use use() {
        return use;
    }

    /** The symbol of the comparison with {@link Use#ANY} row. */
    public String comparison() {
        return comparison;
    }

    @Override
    public boolean argumentMustBeScalar(int ordinal) {
        return false;
    }

    /** Keeps visitors of expressions out of the query, which has a scope of its own. */
    @Override
    public <R> void acceptCall(
            SqlVisitor<R> visitor, SqlCall call, boolean onlyExpressions, SqlBasicVisitor.ArgHandler<R> handler) {
        for (int i = 0; i < call.operandCount() - (onlyExpressions ? 1 : 0); i++) {
            handler.visitChild(visitor, call, i, call.operand(i));
        }
    }

    @Override
    public void unparse(SqlWriter writer, SqlCall call, int leftPrecedence, int rightPrecedence) {
        SqlSyntax.FUNCTION.unparse(writer, this, call, leftPrecedence, rightPrecedence);
    }
}
