package org.stoadb.sql.statement;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.cast.JavaValues;
import org.stoadb.engine.csv.CsvOptions;
import org.stoadb.engine.csv.CsvScan;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.ViewDefinition;
import org.stoadb.engine.table.Table;
import org.stoadb.error.SqlState;
import org.stoadb.sql.operator.TableFunction;
import org.stoadb.sql.parse.Parser;
import org.stoadb.sql.statement.system.InformationSchema;
import org.stoadb.sql.statement.system.SystemTable;
import org.stoadb.sql.validate.Catalog;
import org.stoadb.sql.validate.Relation;
import org.stoadb.type.DataType;

/** Tells the analyzer what names stand for, and notes each answer as something that the plan depends on. */
record Lookup(Scope scope, Map<String, SuppliedRows> supplied, Dependencies dependencies, QueryContext context)
        implements Catalog {
    private static final int GUESSED_ROWS = 100;

    @Override
    public @Nullable Relation find(List<String> names) {
        ObjectName name = ObjectName.of(names);
        if (name.schema() != null && Names.same(name.schema(), InformationSchema.NAME)) {
            SystemTable table = InformationSchema.find(name.name());
            return table == null ? null : new Relation.Computed(table.columns(), table, GUESSED_ROWS);
        }
        SuppliedRows rows = supplied.get(name.name());
        if (rows != null) {
            return new Relation.Computed(rows.columns(), rows, GUESSED_ROWS);
        }
        var found = scope.find(name);
        if (found == null) {
            return null;
        }
        dependencies.add(scope, name, found);
        if (found instanceof ViewDefinition view) {
            return new Relation.View(
                    view.sql(), view.columnNames(), new Lookup(scope.within(view), Map.of(), dependencies, context));
        }
        return new Relation.Stored((Table) found);
    }

    @Override
    public Collection<String> tableNames() {
        return scope.relationNames();
    }

    @Override
    public @Nullable Relation call(String name, List<Expression> positional, Map<String, Expression> named) {
        if (!List.of("read_csv", "read_csv_auto", TableFunction.READ_FILE).contains(name)) {
            return null;
        }
        dependencies.addFile();
        if (positional.size() != 1 || !(value(positional.get(0)) instanceof String path)) {
            throw SqlState.INVALID_ARGUMENT.error(
                    "read_csv takes a file's path, and then options as in header => true");
        }
        Map<String, Object> options = new LinkedHashMap<>();
        named.forEach((option, value) -> options.put(option, option(value(value))));
        CsvScan scan = CsvScan.infer(path, CsvOptions.parse(options), context);
        return new Relation.Computed(Query.Bound.of(scan).columns(), scan, scan.estimatedRowCount());
    }

    private Object value(Expression argument) {
        Object value = JavaValues.toJava(Evaluator.constant(argument, context), argument.type());
        if (value == null) {
            throw SqlState.INVALID_ARGUMENT.error("a file's path and options must be known, and cannot be NULL");
        }
        return value;
    }

    /** A struct gives columns their types, by the types' names. */
    private static Object option(Object value) {
        if (!(value instanceof Map<?, ?> columns)) {
            return value;
        }
        Map<String, DataType> types = new LinkedHashMap<>();
        columns.forEach((column, type) -> types.put(String.valueOf(column), Parser.parseType(String.valueOf(type))));
        return types;
    }
}
