package org.stoadb.sql.parse;

import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlSelectKeyword;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;
import org.stoadb.sql.operator.Star;

/** Builds the nodes of queries and of the tables in them. */
public final class Queries {
    private Queries() {}

    public static SqlSelect selectAll(@Nullable SqlNode from) {
        SqlParserPos pos = from == null ? SqlParserPos.ZERO : from.getParserPosition();
        return select(List.of(SqlIdentifier.star(pos)), from, pos);
    }

    public static SqlSelect select(List<SqlNode> items, @Nullable SqlNode from, SqlParserPos pos) {
        return new SqlSelect(
                pos,
                null,
                new SqlNodeList(items, pos),
                from,
                null,
                null,
                null,
                new SqlNodeList(pos),
                null,
                null,
                null,
                null,
                null);
    }

    static void distinct(SqlSelect select) {
        select.setOperand(0, SqlNodeList.of(SqlSelectKeyword.DISTINCT.symbol(select.getParserPosition())));
    }

    /** The keys of DISTINCT ON take the place of the WINDOW clause, which the parser has already resolved. */
    static void distinctOn(SqlSelect select, List<SqlNode> keys) {
        select.getWindowList().addAll(keys);
    }

    static SqlNode ordered(
            SqlNode query, SqlNodeList order, @Nullable SqlNode offset, @Nullable SqlNode fetch, SqlParserPos pos) {
        if (order.isEmpty() && offset == null && fetch == null) {
            return query;
        }
        if (ComputedLimit.isNeeded(offset, fetch)) {
            return ComputedLimit.of(ordered(query, order, null, null, pos), offset, fetch, pos);
        }
        SqlSelect select = query instanceof SqlSelect plain
                        && !plain.hasOrderBy()
                        && plain.getOffset() == null
                        && plain.getFetch() == null
                ? plain
                : selectAll(query);
        select.setOrderBy(order.isEmpty() ? null : order);
        select.setOffset(offset);
        select.setFetch(fetch);
        return select.clone(pos);
    }

    /** The name of a result column that has no alias: none for a column, which has its own, and else its text. */
    static @Nullable SqlIdentifier impliedName(SqlNode item, String text) {
        return item instanceof SqlIdentifier || Star.isStar(item)
                ? null
                : new SqlIdentifier(text, item.getParserPosition());
    }

    static SqlNode aliased(SqlNode table, @Nullable SqlIdentifier alias, SqlNodeList columns, SqlParserPos pos) {
        if (alias == null) {
            return table;
        }
        boolean compound =
                table instanceof SqlJoin || table.getKind() == SqlKind.AS || table.getKind() == SqlKind.TABLESAMPLE;
        List<SqlNode> operands = new ArrayList<>(List.of(compound ? selectAll(table) : table, alias));
        operands.addAll(columns);
        return SqlStdOperatorTable.AS.createCall(pos, operands);
    }
}
