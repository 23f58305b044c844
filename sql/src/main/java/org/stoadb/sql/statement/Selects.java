package org.stoadb.sql.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.parse.Joins;
import org.stoadb.sql.parse.Queries;

/** Builds the queries that other statements are made of. Their own nodes have no place in the text. */
public final class Selects {
    private static final SqlParserPos NOWHERE = SqlParserPos.ZERO;

    private Selects() {}

    /** A query whose columns have names that no expression could mistake for a table's columns. */
    public static SqlSelect compute(List<SqlNode> values, @Nullable SqlNode from, @Nullable SqlNode where) {
        List<SqlNode> items = IntStream.range(0, values.size())
                .mapToObj(i -> Calls.as(values.get(i), "$" + i))
                .toList();
        SqlSelect select = Queries.select(items, from, NOWHERE);
        select.setWhere(where);
        return select;
    }

    public static SqlIdentifier name(String... parts) {
        return new SqlIdentifier(List.of(parts), NOWHERE);
    }

    /** Without a condition, it pairs all rows. */
    public static SqlNode join(SqlNode left, JoinType type, SqlNode right, @Nullable SqlNode condition) {
        return Joins.join(left, false, type, null, right, condition, NOWHERE);
    }

    public static SqlNode call(String operator, SqlNode... operands) {
        return Calls.call(operator, NOWHERE, operands);
    }

    public static SqlNode number(int value) {
        return Calls.integer(value, NOWHERE);
    }

    /** The result of the first condition that holds, or else NULL. */
    public static SqlNode firstOf(List<SqlNode> conditions, List<SqlNode> results) {
        List<SqlNode> operands = new ArrayList<>();
        for (int i = 0; i < conditions.size(); i++) {
            operands.addAll(List.of(conditions.get(i), results.get(i)));
        }
        operands.add(SqlLiteral.createNull(NOWHERE));
        return Calls.call("case", NOWHERE, operands);
    }
}
