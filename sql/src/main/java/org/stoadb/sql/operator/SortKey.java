package org.stoadb.sql.operator;

import org.apache.calcite.rel.RelFieldCollation;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;

/** An item of an ORDER BY. NULLs come last in both directions unless it says otherwise. */
public record SortKey(SqlNode value, boolean descending, boolean nullsFirst) {
    public static SortKey of(SqlNode item) {
        boolean nullsFirst = item.getKind() == SqlKind.NULLS_FIRST;
        SqlNode directed = nullsFirst ? ((SqlCall) item).operand(0) : item;
        boolean descending = directed.getKind() == SqlKind.DESCENDING;
        return new SortKey(descending ? ((SqlCall) directed).operand(0) : directed, descending, nullsFirst);
    }

    /** An item that sorts another value in the same way. */
    public SqlNode on(SqlNode other) {
        SqlParserPos pos = value.getParserPosition();
        SqlNode directed = descending ? SqlStdOperatorTable.DESC.createCall(pos, other) : other;
        return nullsFirst ? SqlStdOperatorTable.NULLS_FIRST.createCall(pos, directed) : directed;
    }

    public RelFieldCollation onColumn(int column) {
        return new RelFieldCollation(
                column,
                descending ? RelFieldCollation.Direction.DESCENDING : RelFieldCollation.Direction.ASCENDING,
                nullsFirst ? RelFieldCollation.NullDirection.FIRST : RelFieldCollation.NullDirection.LAST);
    }
}
