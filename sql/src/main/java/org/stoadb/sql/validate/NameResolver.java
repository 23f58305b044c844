package org.stoadb.sql.validate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlUtil;
import org.apache.calcite.sql.util.SqlShuttle;
import org.apache.calcite.util.Litmus;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.schema.Names;
import org.stoadb.error.SqlState;
import org.stoadb.sql.logical.Types;
import org.stoadb.sql.operator.AggregateOperator;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.operator.Misuse;
import org.stoadb.sql.operator.Spelling;
import org.stoadb.type.DataType;

/** Replaces each name in an expression with the qualified column, struct field or aliased expression that it means. */
final class NameResolver extends SqlShuttle {
    /** A column may be qualified by a database, a schema and a table. */
    private static final int MAX_QUALIFIERS = 3;

    private final FromColumns columns;
    private final Supplier<List<FromColumns>> outerColumns;
    private final Map<String, SqlNode> aliases = new HashMap<>();

    private @Nullable List<SqlNode> groupKeys;
    private boolean inAggregate;
    private int ownReads;
    private int outerReads;

    /** @param outerColumns those of the enclosing queries, the nearest first */
    NameResolver(FromColumns columns, Supplier<List<FromColumns>> outerColumns) {
        this.columns = columns;
        this.outerColumns = outerColumns;
    }

    SqlNode resolve(SqlNode expression) {
        return requireNonNull(expression.accept(this));
    }

    SqlNode condition(SqlNode expression) {
        return Calls.cast(resolve(expression), DataType.BOOLEAN);
    }

    void defineAlias(String name, SqlNode value) {
        aliases.put(Names.key(name), value);
    }

    @Nullable
    SqlNode alias(String name) {
        return aliases.get(Names.key(name));
    }

    /** From now on, outside aggregates, an alias comes before a column that is not one of these keys. */
    void groupBy(List<SqlNode> keys) {
        groupKeys = keys;
    }

    @Override
    public @Nullable SqlNode visit(SqlCall call) {
        if (call.getKind() == SqlKind.DEFAULT) {
            throw new Misuse(SqlState.SYNTAX_ERROR, "DEFAULT can only be a whole value of INSERT or UPDATE", call);
        }
        int ownReadsBefore = ownReads;
        int outerReadsBefore = outerReads;
        boolean wasInAggregate = inAggregate;
        inAggregate |= AggregateOperator.isCall(call);
        CallCopyingArgHandler copier = new CallCopyingArgHandler(call, false);
        call.getOperator().acceptCall(this, call, true, copier);
        inAggregate = wasInAggregate;
        if (AggregateOperator.isCall(call) && ownReads == ownReadsBefore && outerReads > outerReadsBefore) {
            // SQL gives such a call to the enclosing query, so computing it here would be a wrong answer.
            throw new Misuse(
                    SqlState.NOT_SUPPORTED,
                    "this aggregate reads only columns of an enclosing query; compute it there, in a sub-query in FROM",
                    call);
        }
        return copier.result();
    }

    @Override
    public SqlNode visit(SqlIdentifier id) {
        if (id.isStar()) {
            throw new Misuse(SqlState.SYNTAX_ERROR, "a star can only be a whole item of a select list", id);
        }
        SqlNode alias = alias(id.names.get(0));
        if (alias != null && id.isSimple() && columns.isAmbiguous(id.getSimple())) {
            return alias;
        }
        SqlNode column = lookUp(columns, id, false);
        ownReads += column != null || alias != null ? 1 : 0;
        if (alias != null && (column == null || (id.isSimple() && isUngrouped(column)))) {
            return fields(alias, id, 1);
        }
        return column != null ? column : outer(id);
    }

    private boolean isUngrouped(SqlNode column) {
        return groupKeys != null && !inAggregate && SqlUtil.indexOfDeep(groupKeys, column, Litmus.IGNORE) < 0;
    }

    private SqlNode outer(SqlIdentifier id) {
        List<FromColumns> scopes = new ArrayList<>(outerColumns.get());
        for (FromColumns scope : scopes) {
            SqlNode column = lookUp(scope, id, true);
            if (column != null) {
                outerReads++;
                return column;
            }
        }
        scopes.add(0, columns);
        List<String> tables =
                scopes.stream().flatMap(scope -> scope.tables().stream()).toList();
        String table = id.isSimple() ? null : id.names.get(id.names.size() - 2);
        if (table != null && !Names.contains(tables, table)) {
            throw unknownTable(table, tables, id);
        }
        List<String> candidates = new ArrayList<>();
        scopes.forEach(scope -> scope.star(table).forEach(column -> candidates.add(column.name())));
        candidates.addAll(aliases.keySet());
        throw FromColumns.unknown(id, candidates);
    }

    static Misuse unknownTable(String table, List<String> tables, SqlNode place) {
        return new Misuse(
                SqlState.UNKNOWN_TABLE,
                "there is no table " + Names.quote(table) + " in FROM" + Spelling.suggestion(table, tables),
                place);
    }

    /** Reads a name as a table's column if it can, and else as a column and its fields. */
    private static @Nullable SqlNode lookUp(FromColumns scope, SqlIdentifier id, boolean outer) {
        for (int i = 1; i < id.names.size() && i <= MAX_QUALIFIERS; i++) {
            FromColumns.Column column = scope.find(id.names.get(i - 1), id.names.get(i), id);
            if (column != null) {
                return fields(column.reference(id.getParserPosition(), outer), id, i + 1);
            }
        }
        FromColumns.Column column = scope.find(null, id.names.get(0), id);
        if (column == null
                || (!id.isSimple() && !Types.dataType(column.type()).kind().isNested())) {
            return null;
        }
        return fields(column.reference(id.getParserPosition(), outer), id, 1);
    }

    private static SqlNode fields(SqlNode value, SqlIdentifier id, int firstField) {
        SqlNode result = value;
        for (String field : Util.skip(id.names, firstField)) {
            result = Calls.field(result, field, id.getParserPosition());
        }
        return result;
    }
}
