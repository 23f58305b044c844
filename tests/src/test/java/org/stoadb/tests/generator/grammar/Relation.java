package org.stoadb.tests.generator.grammar;

import java.util.List;

/** An item of a FROM clause, with its qualified columns and a bound on its rows. */
record Relation(String sql, List<Term> columns, long rows) {
    @Override
    public String toString() {
        return sql;
    }
}
