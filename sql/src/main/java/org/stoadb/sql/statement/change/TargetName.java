package org.stoadb.sql.statement.change;

import java.util.List;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.validate.SqlValidatorUtil;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.schema.Names;
import org.stoadb.error.SqlState;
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

    /** The table, paired with each row of the statement's other tables if it has any. */
    SqlNode from(@Nullable SqlNode others) {
        if (others == null) {
            return from();
        }
        checkAliasIsFree(others);
        return Selects.join(others, JoinType.CROSS, from(), null);
    }

    void checkAliasIsFree(SqlNode others) {
        if (others instanceof SqlJoin join) {
            checkAliasIsFree(join.getLeft());
            checkAliasIsFree(join.getRight());
        } else if (alias.equalsIgnoreCase(SqlValidatorUtil.alias(others))) {
            throw SqlState.INVALID_STATEMENT.error(
                    Names.quote(alias) + " names both the table to change and another; give one of them an alias");
        }
    }

    SqlNode rowId() {
        return Selects.name(alias, Analyzer.ROW_ID);
    }
}
