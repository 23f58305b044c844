package org.stoadb.sql.operator;

import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.SqlSpecialOperator;
import org.stoadb.error.SqlState;

/** A star with EXCLUDE or REPLACE. Its operands are the star, the excluded names and the aliased replacements. */
public final class Star {
    private static final SqlOperator OPERATOR = new SqlSpecialOperator("STAR", SqlKind.OTHER);

    private Star() {}

    public static boolean isStar(SqlNode node) {
        return isModified(node) || (node instanceof SqlIdentifier id && id.isStar());
    }

    private static boolean isModified(SqlNode node) {
        return node instanceof SqlCall call && call.getOperator().equals(OPERATOR);
    }

    public static SqlNode excluding(SqlNode star, SqlNodeList names) {
        return OPERATOR.createCall(star.getParserPosition(), identifier(star), names, replacements(star));
    }

    public static SqlNode replacing(SqlNode star, SqlNodeList items) {
        return OPERATOR.createCall(star.getParserPosition(), identifier(star), exclusions(star), items);
    }

    public static SqlIdentifier identifier(SqlNode star) {
        if (!isStar(star)) {
            throw new Misuse(SqlState.SYNTAX_ERROR, "REPLACE can only follow a star", star);
        }
        return isModified(star) ? ((SqlCall) star).operand(0) : (SqlIdentifier) star;
    }

    public static SqlNodeList exclusions(SqlNode star) {
        return isModified(star) ? ((SqlCall) star).operand(1) : SqlNodeList.EMPTY;
    }

    public static SqlNodeList replacements(SqlNode star) {
        return isModified(star) ? ((SqlCall) star).operand(2) : SqlNodeList.EMPTY;
    }
}
