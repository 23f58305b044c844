package org.stoadb.sql.operator;

import java.util.List;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSpecialOperator;
import org.apache.calcite.sql.SqlSyntax;
import org.apache.calcite.sql.SqlWriter;

/** A function in FROM. The last of its operands are the named arguments. */
public final class TableFunction extends SqlSpecialOperator {
    /** The function that {@code FROM 'file'} calls. */
    public static final String READ_FILE = "read_file";

    private final List<String> argumentNames;
    private final boolean ordinality;

    public TableFunction(String name, List<String> argumentNames, boolean ordinality) {
        super(name, SqlKind.OTHER);
        this.argumentNames = List.copyOf(argumentNames);
        this.ordinality = ordinality;
    }

    public static SqlNode ofFile(SqlNode path) {
        return new TableFunction(READ_FILE, List.of(), false).createCall(path.getParserPosition(), path);
    }

    public List<String> argumentNames() {
        return argumentNames;
    }

    public boolean ordinality() {
        return ordinality;
    }

    @Override
    public void unparse(SqlWriter writer, SqlCall call, int leftPrecedence, int rightPrecedence) {
        SqlSyntax.FUNCTION.unparse(writer, this, call, leftPrecedence, rightPrecedence);
    }
}
