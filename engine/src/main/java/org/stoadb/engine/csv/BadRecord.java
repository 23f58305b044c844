package org.stoadb.engine.csv;

import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;

/** A fault at a line of a block, whose place in the file is not yet known. */
final class BadRecord extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final SqlState state;
    private final int linesBefore;

    BadRecord(SqlState state, int linesBefore, String problem) {
        super(problem, null, false, false);
        this.state = state;
        this.linesBefore = linesBefore;
    }

    StoaException in(String file, long firstLineOfBlock) {
        return state.error(file + ", line " + (firstLineOfBlock + linesBefore) + ": " + getMessage());
    }
}
