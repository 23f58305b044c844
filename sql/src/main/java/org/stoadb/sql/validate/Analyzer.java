package org.stoadb.sql.validate;

import java.util.List;
import org.apache.calcite.sql.SqlNode;
import org.stoadb.error.SqlState;
import org.stoadb.sql.parse.SqlText;
import org.stoadb.type.DataType;

/** Checks a query against a catalog, and turns it into a relational tree. */
public final class Analyzer {
    /** A stored table's row id under a name that no column shadows, as one may shadow {@code rowid}. */
    public static final String ROW_ID = "\0rowid";

    private final Catalog catalog;

    public Analyzer(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Uses up the query. A parameter whose type is not known yet has the NULL type. */
    @SuppressWarnings("DoNotCallSuggester")
    public Analysis analyze(SqlNode query, SqlText source, List<DataType> parameterTypes) {
        throw SqlState.NOT_SUPPORTED.error("cannot analyze " + source + " over " + catalog);
    }
}
