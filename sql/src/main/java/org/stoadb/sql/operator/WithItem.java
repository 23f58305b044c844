package org.stoadb.sql.operator;

import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlWithItem;
import org.jspecify.annotations.Nullable;

/** A WITH item that remembers [NOT] MATERIALIZED. */
public final class WithItem extends SqlWithItem {
    private final @Nullable Boolean materialized;

    public WithItem(
            SqlIdentifier name,
            @Nullable SqlNodeList columns,
            SqlNode query,
            boolean recursive,
            @Nullable Boolean materialized) {
        super(
                name.getParserPosition(),
                name,
                columns,
                query,
                SqlLiteral.createBoolean(recursive, name.getParserPosition()));
        this.materialized = materialized;
    }

    /** What the query asked for, or null if it leaves the choice to the planner. */
    public static @Nullable Boolean materialized(SqlWithItem item) {
        return item instanceof WithItem hinted ? hinted.materialized : null;
    }
}
