package org.stoadb.sql.validate;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Expression;

/** The relations that a statement can name. */
public interface Catalog {
    /** Finds a relation by its name's parts, in any case. */
    @Nullable
    Relation find(List<String> names);

    /** The names among which to look for a near match of an unknown one. */
    Collection<String> tableNames();

    /**
     * Binds a table function such as {@code read_csv}, or returns null if there is none of that name. The arguments
     * read no columns, and all names are in lower case. {@code FROM 'file'} calls {@link TableFunction#READ_FILE}.
     */
    @Nullable
    Relation call(String name, List<Expression> positional, Map<String, Expression> named);
}
