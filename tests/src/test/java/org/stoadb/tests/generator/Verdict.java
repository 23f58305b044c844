package org.stoadb.tests.generator;

/** How the two outcomes of a statement relate. */
enum Verdict {
    SAME("gave the same result"),
    FAILED_ALIKE("failed alike"),
    ONLY_STOA_FAILED("excused: only Stoa reached a value that fails"),
    ONLY_DUCKDB_FAILED("excused: only DuckDB reached a value that fails"),
    SAME_OPTIMIZED("gave the same result once DuckDB's optimizer was on"),
    NO_ORACLE("not counted: DuckDB could not run them"),
    DIFFERENT("differed");

    final String description;

    Verdict(String description) {
        this.description = description;
    }
}
