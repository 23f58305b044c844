package org.stoadb.sql.statement.system;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.store.Transaction;
import org.stoadb.sql.statement.Outcome;
import org.stoadb.sql.statement.Scope;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;
import org.stoadb.type.TypeKind;

/** A table of {@code information_schema}, whose rows are made from the catalog on each run. */
public record SystemTable(String name, List<Field> columns, SystemTable.Rows rows) implements Plan {
    interface Rows {
        Stream<List<@Nullable Object>> of(Scope scope, QueryContext context);
    }

    /** The columns are parted by spaces, and are text unless marked as in {@code position:INTEGER}. */
    static SystemTable of(String name, String columns, Rows rows) {
        List<Field> fields = Arrays.stream(columns.strip().split("\\s+"))
                .map(column -> column.split(":", 2))
                .map(parts -> new Field(
                        parts[0], parts.length == 1 ? DataType.VARCHAR : DataType.of(TypeKind.valueOf(parts[1]))))
                .toList();
        return new SystemTable(name, fields, rows);
    }

    @Override
    public List<DataType> types() {
        return columns.stream().map(Field::type).toList();
    }

    @Override
    public List<Plan> inputs() {
        return List.of();
    }

    @Override
    public String describe() {
        return "Scan " + InformationSchema.NAME + "." + name;
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        Scope scope = new Scope(Transaction.catalogOf(context), TableName.MAIN_SCHEMA);
        return Ranges.of(Outcome.buffer(columns, rows.of(scope, context).toList()), context);
    }
}
