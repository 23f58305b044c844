package org.stoadb.tests.generator.grammar;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.stoadb.type.DataType;

/**
 * What an expression may read.
 *
 * @param outer the columns of enclosing queries
 * @param rows a bound on how often the expression is computed, which keeps joins and sub-queries small
 * @param nesting how many more levels of sub-queries may stand here
 */
record Scope(List<Term> columns, List<Term> outer, long rows, int nesting) {
    static Scope top(int nesting) {
        return new Scope(List.of(), List.of(), 1, nesting);
    }

    static Scope of(List<Term> columns) {
        return new Scope(columns, List.of(), 1, 0);
    }

    Scope with(Relation relation) {
        return new Scope(concat(columns, relation.columns()), outer, rows * Math.max(1, relation.rows()), nesting);
    }

    /** The scope in which a correlated sub-query starts. */
    Scope inner() {
        return new Scope(List.of(), concat(columns, outer), rows, nesting - 1);
    }

    /** The scope in which a sub-query starts that cannot see its neighbours. */
    Scope apart() {
        return new Scope(List.of(), outer, rows, nesting - 1);
    }

    Scope withoutSubqueries() {
        return new Scope(columns, outer, rows, 0);
    }

    List<Term> columnsOf(Predicate<DataType> wanted) {
        return columns.stream().filter(column -> wanted.test(column.type())).toList();
    }

    static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
