package org.stoadb.sql.parse;

import java.util.Arrays;
import java.util.List;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.operator.Star;
import org.stoadb.sql.operator.Subquery;
import org.stoadb.sql.operator.WindowCall;
import org.stoadb.sql.operator.WindowFrame;
import org.stoadb.type.DataType;

/** A LIMIT or OFFSET that holds a sub-query, as a condition on the numbers of the rows. */
final class ComputedLimit {
    // No name that a user writes holds these characters.
    private static final String ROWS = "\0limited";
    private static final String NUMBER = "\0number";
    private static final String OFFSET = "\0offset";
    private static final String FETCH = "\0fetch";

    private ComputedLimit() {}

    static boolean isNeeded(@Nullable SqlNode offset, @Nullable SqlNode fetch) {
        return !Calls.find(Arrays.asList(offset, fetch), Subquery::isCall).isEmpty();
    }

    static SqlNode of(SqlNode query, @Nullable SqlNode offset, @Nullable SqlNode fetch, SqlParserPos pos) {
        SqlNode counts = Queries.select(
                List.of(count(offset, 0, OFFSET, pos), count(fetch, Long.MAX_VALUE, FETCH, pos)), null, pos);
        SqlNode rowNumber = new WindowCall("row_number", false, false, WindowFrame.DEFAULT).emptyCall(pos);
        SqlNode numbered = Queries.select(List.of(SqlIdentifier.star(pos), Calls.as(rowNumber, NUMBER)), query, pos);
        SqlNode number = new SqlIdentifier(NUMBER, pos);
        SqlNode star = Star.excluding(new SqlIdentifier(List.of(ROWS, ""), pos), SqlNodeList.of(number));
        SqlSelect select = Queries.select(List.of(star), Joins.comma(counts, Calls.as(numbered, ROWS), pos), pos);
        SqlNode place = Calls.call("-", pos, number, new SqlIdentifier(OFFSET, pos));
        select.setWhere(Calls.call("between", pos, place, Calls.integer(1, pos), new SqlIdentifier(FETCH, pos)));
        select.setOrderBy(SqlNodeList.of(number));
        return select;
    }

    private static SqlNode count(@Nullable SqlNode count, long ifNone, String name, SqlParserPos pos) {
        SqlNode none = SqlLiteral.createExactNumeric(Long.toString(ifNone), pos);
        return Calls.as(
                count == null ? none : Calls.call("coalesce", pos, Calls.cast(count, DataType.BIGINT), none), name);
    }
}
