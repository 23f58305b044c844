package org.stoadb.sql.statement.system;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.schema.ColumnDefinition;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.table.Table;
import org.stoadb.sql.parse.Queries;
import org.stoadb.sql.statement.Binder;
import org.stoadb.sql.statement.Command;
import org.stoadb.sql.statement.Listing;
import org.stoadb.sql.statement.ObjectName;
import org.stoadb.sql.statement.Statement;
import org.stoadb.type.DataType.Field;

/** DESCRIBE, of a query or of the name of a table or view. */
public record Describe(SqlNode subject) implements Statement {
    private static final List<Field> COLUMNS =
            Listing.text("column_name", "column_type", "null", "key", "default", "extra");

    @Override
    public boolean returnsRows() {
        return true;
    }

    @Override
    public Command bind(Binder binder) {
        TableDefinition table = definition(binder);
        List<List<@Nullable String>> rows =
                table.columns().stream().map(column -> row(column, table)).toList();
        return new Listing(COLUMNS, execution -> rows);
    }

    private TableDefinition definition(Binder binder) {
        SqlNode query = subject;
        if (subject instanceof SqlIdentifier identifier) {
            ObjectName name = ObjectName.of(identifier.names);
            if (binder.scope().find(name) instanceof Table) {
                return binder.table(name);
            }
            query = Queries.selectAll(identifier);
        }
        return TableDefinition.of(TableName.inMain("query"), binder.query(query).columns());
    }

    private static List<@Nullable String> row(ColumnDefinition column, TableDefinition table) {
        String key = table.keys().stream()
                .filter(candidate -> Names.contains(candidate.columns(), column.name()))
                .map(candidate -> candidate.primary() ? "PRI" : "UNI")
                .min(Comparator.naturalOrder())
                .orElse(null);
        ColumnDefinition.Identity identity = column.identity();
        return Arrays.asList(
                column.name(),
                column.type().toString(),
                InformationSchema.yesOrNo(column.nullable()),
                key,
                column.defaultSql(),
                identity == null ? null : CreateStatements.identity(identity));
    }
}
