package org.stoadb.sql.statement.change;

import java.util.List;
import org.apache.calcite.sql.SqlNode;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.statement.ObjectName;
import org.stoadb.sql.statement.Selects;
import org.stoadb.sql.validate.Analyzer;

/**
 * What every change statement says about its table.
 *
 * @param alias what the statement's expressions call the table
 * @param returning the select list of RETURNING, or an empty one
 */
public record TargetName(ObjectName table, String alias, List<SqlNode> returning) {
    public TargetName(ObjectName table) {
        this(table, table.name(), List.of());
    }

    public TargetName withReturning(List<SqlNode> items) {
        return new TargetName(table, alias, items);
    }

    /** The table as a FROM clause has it. */
    SqlNode from() {
        return Calls.as(table.identifier(), alias);
    }

    SqlNode rowId() {
        return Selects.name(alias, Analyzer.ROW_ID);
    }
}
