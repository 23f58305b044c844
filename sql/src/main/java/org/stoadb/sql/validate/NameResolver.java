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
import org.stoadb.sql.operator.Subquery;
import org.stoadb.type.DataType;

/** Replaces each name in an expression with the qualified column, struct field or aliased expression that it means. */
final class NameResolver extends SqlShuttle {
    /** A column may be qualified by a database, a schema and a table. */
    private static final int MAX_QUALIFIERS = 3;

    private static final int NO_READ = Integer.MAX_VALUE;

    private final FromColumns columns;
    private final Supplier<List<Enclosing>> enclosing;
    private final Map<String, SqlNode> aliases = new HashMap<>();

    private @Nullable List<SqlNode> groupKeys;
    private boolean inAggregate;

    /** How many queries out the nearest name since the start of the aggregate was found; 0 is this one. */
    private int nearestRead = NO_READ;

    /** What a query offers its sub-queries: its columns and, once it has read its select list, what that can compute. */
    record Enclosing(FromColumns columns, @Nullable SelectResolver select) {}

    /** @param enclosing the nearest first */
    NameResolver(FromColumns columns, Supplier<List<Enclosing>> enclosing) {
        this.columns = columns;
        this.enclosing = enclosing;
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
        return AggregateOperator.isCall(call) ? aggregate(call) : withResolvedOperands(call);
    }

    private SqlNode withResolvedOperands(SqlCall call) {
        CallCopyingArgHandler copier = new CallCopyingArgHandler(call, false);
        call.getOperator().acceptCall(this, call, true, copier);
        return copier.result();
    }

    /** An aggregate belongs to the nearest query whose columns it reads. */
    private SqlNode aggregate(SqlCall call) {
        boolean wasInAggregate = inAggregate;
        int nearestBefore = nearestRead;
        inAggregate = true;
        nearestRead = NO_READ;
        SqlNode resolved = withResolvedOperands(call);
        int level = nearestRead;
        inAggregate = wasInAggregate;
        nearestRead = Math.min(nearestBefore, level);
        if (level == 0 || level == NO_READ) {
            return resolved;
        }
        SelectResolver owner = enclosing.get().get(level - 1).select();
        if (owner == null || !Calls.find(List.of(call), Subquery::isCall).isEmpty()) {
            throw new Misuse(
                    SqlState.INVALID_STATEMENT,
                    "this aggregate reads only columns of an enclosing query, which cannot compute it here",
                    call);
        }
        return owner.lendAggregate(call);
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
        if (column != null || alias != null) {
            nearestRead = 0;
        }
        if (alias != null && (column == null || (id.isSimple() && isUngrouped(column)))) {
            return fields(alias, id, 1);
        }
        return column != null ? column : outer(id);
    }

    private boolean isUngrouped(SqlNode column) {
        return groupKeys != null && !inAggregate && SqlUtil.indexOfDeep(groupKeys, column, Litmus.IGNORE) < 0;
    }

    private SqlNode outer(SqlIdentifier id) {
        List<FromColumns> scopes = new ArrayList<>(List.of(columns));
        for (Enclosing query : enclosing.get()) {
            SqlNode value = lookUp(query.columns(), id, true);
            if (value == null && query.select() != null) {
                SqlNode alias = query.select().lendAlias(id.names.get(0));
                value = alias == null ? null : fields(alias, id, 1);
            }
            if (value != null) {
                nearestRead = Math.min(nearestRead, scopes.size());
                return value;
            }
            scopes.add(query.columns());
        }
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
