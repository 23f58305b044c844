package org.stoadb.tests.generator.grammar;

import java.util.List;
import java.util.stream.IntStream;
import org.stoadb.type.DataType;

/** A query whose columns are named c0, c1 and so on, with a bound on its rows. */
record Query(String sql, List<DataType> types, long rows) {
    static String selectList(List<Term> terms) {
        return Term.commaList(IntStream.range(0, terms.size())
                .mapToObj(i -> terms.get(i) + " AS c" + i)
                .toList());
    }

    static List<DataType> typesOf(List<Term> terms) {
        return terms.stream().map(Term::type).toList();
    }

    /** Each name follows the prefix, which is empty or an alias and a dot. */
    List<Term> columns(String prefix) {
        return IntStream.range(0, types.size())
                .mapToObj(i -> new Term(prefix + "c" + i, types.get(i)))
                .toList();
    }

    Query rewritten(String text) {
        return new Query(text, types, rows);
    }

    Relation as(String alias) {
        return new Relation("(" + sql + ") AS " + alias, columns(alias + "."), rows);
    }

    @Override
    public String toString() {
        return sql;
    }
}
