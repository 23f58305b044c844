package org.stoadb.sql.operator;

import java.util.function.Supplier;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;

/** An error at a place in a statement, on its way to the code that has the statement's text and can show the place. */
public final class Misuse extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final SqlState state;
    private final SqlParserPos pos;

    public Misuse(SqlState state, String reason, SqlParserPos pos) {
        super(reason);
        this.state = state;
        this.pos = pos;
    }

    public Misuse(SqlState state, String reason, SqlNode place) {
        this(state, reason, place.getParserPosition());
    }

    /** Runs engine code, whose errors know no place, on behalf of a node. */
    public static <T> T blame(SqlNode place, Supplier<T> work) {
        try {
            return work.get();
        } catch (StoaException e) {
            throw new Misuse(e.state(), e.getMessage(), place);
        }
    }

    public static String reason(CalciteContextException e) {
        return String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage());
    }

    public static SqlParserPos pos(CalciteContextException e) {
        return new SqlParserPos(e.getPosLine(), e.getPosColumn(), e.getEndPosLine(), e.getEndPosColumn());
    }

    public SqlState state() {
        return state;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    public SqlParserPos pos() {
        return pos;
    }
}
