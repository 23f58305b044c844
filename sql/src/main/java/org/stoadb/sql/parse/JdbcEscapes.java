package org.stoadb.sql.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.stoadb.engine.schema.Names;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.operator.ScalarOperator;

/** The functions of JDBC's {@code {fn ...}} escape whose name or meaning is not Stoa's own. */
final class JdbcEscapes {
    private static final Map<String, String> FUNCTIONS = Map.of(
            "char",
            "chr",
            "curdate",
            "current_date",
            "curtime",
            "localtime",
            "lcase",
            "lower",
            "ucase",
            "upper",
            "log",
            "ln",
            "rand",
            "random",
            "database",
            "current_database",
            "user",
            "current_user",
            "truncate",
            "trunc");

    private JdbcEscapes() {}

    static SqlNode function(SqlNode node) {
        if (!(node instanceof SqlCall call && call.getOperator() instanceof ScalarOperator operator)) {
            return node;
        }
        SqlParserPos pos = call.getParserPosition();
        List<SqlNode> arguments = call.getOperandList();
        if (operator.getName().equals("dayofweek")) {
            return Calls.call("+", pos, call, Calls.integer(1, pos));
        }
        if (operator.getName().equals("insert") && arguments.size() == 4) {
            return Calls.call("overlay", pos, arguments.get(0), arguments.get(3), arguments.get(1), arguments.get(2));
        }
        String name = FUNCTIONS.get(operator.getName());
        return name == null ? call : Calls.call(name, pos, arguments);
    }

    /** TIMESTAMPADD or TIMESTAMPDIFF, whose unit is a bare word such as {@code DAY} or {@code SQL_TSI_DAY}. */
    static SqlNode timestampArithmetic(String name, String unit, List<SqlNode> arguments, SqlParserPos pos) {
        List<SqlNode> operands = new ArrayList<>(arguments);
        operands.add(0, Calls.text(Names.key(unit).replaceFirst("^sql_tsi_", ""), pos));
        return Calls.call(name, pos, operands);
    }
}
