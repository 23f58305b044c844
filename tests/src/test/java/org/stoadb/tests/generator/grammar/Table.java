package org.stoadb.tests.generator.grammar;

import java.util.List;

/**
 * A table, view or WITH item, with about that many rows.
 *
 * @param keyed whether the first column is a primary key
 */
record Table(String name, List<Term> columns, long rows, boolean keyed) {
    static Table of(String name, Query query) {
        return new Table(name, query.columns(""), query.rows(), false);
    }

    Relation as(String alias) {
        return new Relation(name + " AS " + alias, qualified(alias), rows);
    }

    List<Term> qualified(String alias) {
        return columns.stream()
                .map(column -> new Term(alias + "." + column, column.type()))
                .toList();
    }

    Table with(List<Term> newColumns) {
        return new Table(name, newColumns, rows, keyed);
    }

    String shownColumns() {
        return Term.commaList(columns.stream().map(Term::shown).toList());
    }

    String contents() {
        return "SELECT " + shownColumns() + " FROM " + name;
    }

    @Override
    public String toString() {
        return name;
    }
}
