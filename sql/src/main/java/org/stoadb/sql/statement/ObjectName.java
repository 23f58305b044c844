package org.stoadb.sql.statement;

import java.util.List;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.function.general.SessionNames;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.TableName;
import org.stoadb.error.SqlState;

/** The name of a table, view or index as a statement wrote it. */
public record ObjectName(@Nullable String schema, String name) {
    /** The one catalog, which {@code information_schema} shows and a name of three parts may start with. */
    public static final String CATALOG = SessionNames.PRODUCT;

    public static ObjectName of(List<String> parts) {
        if (parts.size() > 3 || (parts.size() == 3 && !Names.same(parts.get(0), CATALOG))) {
            throw SqlState.UNKNOWN_TABLE.error(String.join(".", parts) + " has too many parts; write schema.name");
        }
        return new ObjectName(parts.size() == 1 ? null : parts.get(parts.size() - 2), parts.get(parts.size() - 1));
    }

    /** The name that {@code CREATE TEMPORARY} means by this one. */
    public ObjectName temporary() {
        if (schema != null && !Names.same(schema, TableName.TEMPORARY_SCHEMA)) {
            throw SqlState.INVALID_STATEMENT.error(
                    "temporary " + Names.quote(name) + " cannot be in schema " + Names.quote(schema));
        }
        return new ObjectName(TableName.TEMPORARY_SCHEMA, name);
    }

    public SqlIdentifier identifier() {
        return new SqlIdentifier(schema == null ? List.of(name) : List.of(schema, name), SqlParserPos.ZERO);
    }
}
