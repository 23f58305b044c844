package org.stoadb.sql.operator;

import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlSpecialOperator;
import org.apache.calcite.sql.SqlWriter;

/** A column of an enclosing query. To the query that reads it, it is a constant, which needs no grouping. */
public final class OuterColumn extends SqlSpecialOperator {
    private final SqlIdentifier column;
    private final RelDataType type;

    public OuterColumn(SqlIdentifier column, RelDataType type) {
        super(String.join(".", column.names), SqlKind.OTHER);
        this.column = column;
        this.type = type;
    }

    public SqlIdentifier column() {
        return column;
    }

    public RelDataType type() {
        return type;
    }

    @Override
    public void unparse(SqlWriter writer, SqlCall call, int leftPrecedence, int rightPrecedence) {
        column.unparse(writer, leftPrecedence, rightPrecedence);
    }
}
