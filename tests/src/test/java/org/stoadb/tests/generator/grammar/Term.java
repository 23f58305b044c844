package org.stoadb.tests.generator.grammar;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.stoadb.type.DataType;

/** An expression that can be an operand as it is written, and whose type is the same in both databases. */
record Term(String sql, DataType type) {
    static String commaList(List<?> items) {
        return items.stream().map(Object::toString).collect(joining(", "));
    }

    Term cast(DataType target) {
        return new Term("CAST(" + sql + " AS " + target + ")", target);
    }

    /** As the type, or NULL if the value does not fit. */
    Term fitted(DataType target) {
        return type.equals(target) ? this : new Term("TRY_CAST(" + sql + " AS " + target + ")", target);
    }

    /**
     * Drops the last digits of a DOUBLE, which depend on the library or the order of the rows, before a comparison or
     * a cast can magnify them. The odd summand moves noise around zero, and ties, out of the way.
     */
    Term rounded() {
        return new Term(sql + " + 0.7182818e0", DataType.DOUBLE).fitted(DataType.REAL);
    }

    /** In a type that both drivers give alike. */
    Term shown() {
        if (type.equals(DataType.list(DataType.DOUBLE))) {
            // Within Stoa's lists, zero has no sign.
            return new Term(
                    "regexp_replace(" + cast(DataType.VARCHAR) + ", '-(0\\.0\\b)', '\\1', 'g')", DataType.VARCHAR);
        }
        return isShownAsItIs() ? this : cast(DataType.VARCHAR);
    }

    boolean isShownAsItIs() {
        return type.kind().isNumeric() || type.equals(DataType.VARCHAR) || type.equals(DataType.BOOLEAN);
    }

    @Override
    public String toString() {
        return sql;
    }
}
