package org.stoadb.sql.parse;

import org.apache.calcite.sql.JoinConditionType;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.sql.operator.Misuse;
import org.stoadb.sql.operator.SpecialJoin;

/** Builds the nodes of joins. */
public final class Joins {
    private Joins() {}

    public static SqlNode join(
            SqlNode left,
            boolean natural,
            JoinType type,
            SpecialJoin.@Nullable Variant variant,
            SqlNode right,
            @Nullable SqlNode condition,
            SqlParserPos pos) {
        JoinConditionType conditionType = condition == null
                ? JoinConditionType.NONE
                : condition instanceof SqlNodeList ? JoinConditionType.USING : JoinConditionType.ON;
        SqlJoin join = new SqlJoin(
                pos,
                left,
                SqlLiteral.createBoolean(natural, pos),
                type.symbol(pos),
                right,
                conditionType.symbol(pos),
                condition);
        if (variant != null && type != JoinType.INNER && type != JoinType.LEFT) {
            throw new Misuse(SqlState.NOT_SUPPORTED, "a " + type + " join cannot be " + variant, pos);
        }
        return variant == null ? join : new SpecialJoin(join, variant);
    }

    /** Puts the left table below the joins on the right where that changes no answer, so that they can name it. */
    static SqlNode comma(SqlNode left, SqlNode right, SqlParserPos pos) {
        if (right instanceof SqlJoin join
                && !join.getJoinType().generatesNullsOnLeft()
                && !join.isNatural()
                && join.getConditionType() != JoinConditionType.USING) {
            join.setLeft(comma(left, join.getLeft(), pos));
            return join;
        }
        return join(left, false, JoinType.COMMA, null, right, null, pos);
    }
}
