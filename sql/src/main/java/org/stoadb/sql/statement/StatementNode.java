package org.stoadb.sql.statement;

import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.parser.SqlParserPos;

/** Carries a statement out of Calcite's parser, whose entry points give only nodes. */
public final class StatementNode extends SqlNodeList {
    private final Statement statement;

    public StatementNode(Statement statement) {
        super(SqlParserPos.ZERO);
        this.statement = statement;
    }

    /** Any other node is a query. */
    public static Statement statementOf(SqlNode node) {
        return node instanceof StatementNode carrier ? carrier.statement : new Query(node);
    }
}
