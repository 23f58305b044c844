package org.stoadb.engine.join;

/** What a join gives. The probe side is the left one, and the build side the right. */
public enum JoinKind {
    /** The matching pairs: probe columns, then build columns. */
    INNER,
    /** The pairs, and the probe rows without a match. */
    LEFT,
    /** The pairs, and the build rows without a match. */
    RIGHT,
    FULL,
    /** The probe rows with a match. */
    SEMI,
    /** The probe rows without a match. */
    ANTI,
    /** The build rows with a match. */
    RIGHT_SEMI,
    /** The build rows without a match. */
    RIGHT_ANTI,
    /** Each probe row, and a BOOLEAN that tells whether it has a match. */
    EXISTS,
    /** As EXISTS, but NULL if there is no match and the condition is NULL for some build row: SQL's IN. */
    MARK;

    /** Whether a probe row without a match affects the result. */
    public boolean needsUnmatchedProbeRows() {
        return this == LEFT || this == FULL || this == ANTI || this == EXISTS || this == MARK;
    }

    public boolean givesUnmatchedBuildRows() {
        return this == RIGHT || this == FULL || this == RIGHT_ANTI;
    }

    public boolean givesPairs() {
        return this == INNER || this == LEFT || this == RIGHT || this == FULL;
    }

    public boolean givesOnlyBuildRows() {
        return this == RIGHT_SEMI || this == RIGHT_ANTI;
    }

    public boolean givesFlag() {
        return this == EXISTS || this == MARK;
    }
}
