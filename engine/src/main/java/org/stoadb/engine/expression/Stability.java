package org.stoadb.engine.expression;

/** For how long a function gives the same result for the same arguments. */
public enum Stability {
    /** For ever. */
    IMMUTABLE,
    /** Within one run, since it reads the clock or the time zone. */
    STABLE,
    /** Not even from one row to the next. */
    VOLATILE
}
