package org.stoadb.sql.statement.change;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.stoadb.engine.csv.CsvOptions;
import org.stoadb.engine.csv.CsvScan;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.schema.TableName;
import org.stoadb.error.SqlState;
import org.stoadb.sql.statement.Binder;
import org.stoadb.sql.statement.Command;
import org.stoadb.sql.statement.ObjectName;
import org.stoadb.sql.statement.Query;
import org.stoadb.sql.statement.Scope;
import org.stoadb.sql.statement.Statement;
import org.stoadb.sql.statement.StoredSql;
import org.stoadb.sql.statement.define.CreateTableAs;
import org.stoadb.sql.statement.define.OnExisting;
import org.stoadb.type.DataType.Field;

/**
 * COPY FROM. The file is read afresh on each run.
 *
 * @param columns those that the statement lists, if any
 * @param options as {@link CsvOptions#parse} takes them, and also {@code format}, {@code create} and {@code replace}
 */
public record Copy(ObjectName table, List<String> columns, String path, Map<String, Object> options)
        implements Statement {
    @Override
    public TableName target(Scope scope) {
        return scope.resolve(table);
    }

    @Override
    public Command bind(Binder binder) {
        Map<String, Object> rest = new LinkedHashMap<>();
        options.forEach((option, value) -> rest.put(Names.key(option), value));
        Object format = rest.remove("format");
        if (format != null && !Names.same(format.toString(), "csv")) {
            throw SqlState.NOT_SUPPORTED.error("COPY cannot read the format '" + format + "'; it reads csv");
        }
        boolean create = takeFlag(rest, "create");
        boolean replace = takeFlag(rest, "replace");
        CsvOptions csv = CsvOptions.parse(rest);
        TableName name = target(binder.scope());
        if (replace || (create && binder.scope().find(table) == null)) {
            CsvScan scan = CsvScan.infer(path, csv, binder.fileContext());
            return new CreateTableAs.Bound(
                    scope -> name, OnExisting.REPLACE, Query.Bound.of(scan).withNames(columns), false);
        }
        TableDefinition definition = binder.table(table);
        List<Field> wanted = Assignments.positionsOrAll(definition, columns).stream()
                .map(StoredSql.fields(definition)::get)
                .toList();
        CsvScan scan = CsvScan.into(path, csv, wanted, binder.fileContext());
        Assignments whole = Assignments.of(definition, Assignments.positions(definition, scan.names()), scan.types(), 0)
                .withDefaults();
        return new Target(definition)
                .command(scan, (changes, context) -> changes.insert(whole.apply(context.start(scan), context)));
    }

    private static boolean takeFlag(Map<String, Object> options, String name) {
        String value = Names.key(String.valueOf(Objects.requireNonNullElse(options.remove(name), false)));
        if (!value.equals("true") && !value.equals("false")) {
            throw SqlState.INVALID_ARGUMENT.error("the option " + name + " must be true or false, not '" + value + "'");
        }
        return value.equals("true");
    }
}
