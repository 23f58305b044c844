package org.stoadb.sql.statement.system;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.aggregate.function.AggregateFunctions;
import org.stoadb.engine.cast.Coercion;
import org.stoadb.engine.function.Functions;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.schema.ColumnDefinition;
import org.stoadb.engine.schema.Constraint;
import org.stoadb.engine.schema.IndexDefinition;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.Relation;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.schema.ViewDefinition;
import org.stoadb.engine.table.Table;
import org.stoadb.engine.window.WindowFunctions;
import org.stoadb.error.StoaException;
import org.stoadb.sql.statement.Binder;
import org.stoadb.sql.statement.ObjectName;
import org.stoadb.sql.statement.Scope;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;
import org.stoadb.type.TypeKind;

/** The standard's views of the catalog. Columns that the standard lacks come last in each. */
public final class InformationSchema {
    public static final String NAME = "information_schema";

    private static final String TABLE = "table_catalog table_schema table_name ";
    private static final String CONSTRAINT = "constraint_catalog constraint_schema constraint_name ";
    private static final int MICROSECOND_DIGITS = 6;

    private static final List<SystemTable> TABLES = List.of(
            SystemTable.of("schemata", "catalog_name schema_name", InformationSchema::schemata),
            SystemTable.of(
                    "tables",
                    TABLE + "table_type table_comment row_count:BIGINT create_statement",
                    InformationSchema::tables),
            SystemTable.of("views", TABLE + "view_definition", InformationSchema::views),
            SystemTable.of("columns", TABLE + """
                    column_name ordinal_position:INTEGER column_default is_nullable data_type
                    character_maximum_length:INTEGER numeric_precision:INTEGER numeric_precision_radix:INTEGER
                    numeric_scale:INTEGER datetime_precision:INTEGER udt_name is_identity identity_generation
                    identity_start:BIGINT identity_increment:BIGINT column_comment""", InformationSchema::columns),
            SystemTable.of("table_constraints", CONSTRAINT + TABLE + "constraint_type", InformationSchema::constraints),
            SystemTable.of("check_constraints", CONSTRAINT + "check_clause", InformationSchema::checks),
            SystemTable.of("referential_constraints", CONSTRAINT + """
                    unique_constraint_catalog unique_constraint_schema unique_constraint_name match_option
                    update_rule delete_rule""", InformationSchema::references),
            SystemTable.of("key_column_usage", CONSTRAINT + TABLE + """
                    column_name ordinal_position:INTEGER position_in_unique_constraint:INTEGER constraint_type
                    referenced_table_schema referenced_table_name referenced_column_name referenced_constraint_name
                    """, InformationSchema::keyColumns),
            SystemTable.of(
                    "index_columns",
                    TABLE + "index_name is_unique:BOOLEAN column_name ordinal_position:INTEGER",
                    InformationSchema::indexColumns),
            SystemTable.of("routines", "routine_name routine_type", InformationSchema::routines));

    private InformationSchema() {}

    public static @Nullable SystemTable find(String name) {
        return TABLES.stream()
                .filter(table -> Names.same(table.name(), name))
                .findAny()
                .orElse(null);
    }

    private static Stream<List<@Nullable Object>> schemata(Scope scope, QueryContext context) {
        return scope.catalog().schemas().stream().map(schema -> row(ObjectName.CATALOG, schema));
    }

    private static Stream<List<@Nullable Object>> tables(Scope scope, QueryContext context) {
        return CreateStatements.inWorkingOrder(scope).stream().map(relation -> {
            String sql = CreateStatements.of(relation);
            if (relation instanceof Table table) {
                String type = table.name().isTemporary() ? "LOCAL TEMPORARY" : "BASE TABLE";
                return row(table.name(), type, table.definition().comment(), table.rowCount(), sql);
            }
            return row(relation.name(), "VIEW", ((ViewDefinition) relation).comment(), null, sql);
        });
    }

    private static Stream<List<@Nullable Object>> views(Scope scope, QueryContext context) {
        return scope.catalog().views().stream().map(view -> row(view.name(), view.sql()));
    }

    private static Stream<List<@Nullable Object>> columns(Scope scope, QueryContext context) {
        return scope.relations().stream().flatMap(relation -> {
            List<ColumnDefinition> columns = columnsOf(relation, scope, context);
            return IntStream.range(0, columns.size()).mapToObj(i -> column(relation.name(), columns.get(i), i + 1));
        });
    }

    /** A view whose tables are gone has no columns, so that it does not hide those of all the others. */
    private static List<ColumnDefinition> columnsOf(Relation relation, Scope scope, QueryContext context) {
        if (relation instanceof Table table) {
            return table.definition().columns();
        }
        try {
            List<Field> fields =
                    Binder.shapeOf((ViewDefinition) relation, scope, context).columns();
            return TableDefinition.of(relation.name(), fields).columns();
        } catch (StoaException e) {
            context.checkCancelled();
            return List.of();
        }
    }

    private static List<@Nullable Object> column(TableName table, ColumnDefinition column, int position) {
        DataType type = column.type();
        TypeKind kind = type.kind();
        DataType exact = kind.isInteger() || kind == TypeKind.DECIMAL ? Coercion.asDecimal(type) : null;
        boolean hasFraction = kind == TypeKind.TIME || kind == TypeKind.TIMESTAMP || kind == TypeKind.TIMESTAMPTZ;
        ColumnDefinition.Identity identity = column.identity();
        return row(
                table,
                column.name(),
                position,
                column.defaultSql(),
                yesOrNo(column.nullable()),
                type.toString(),
                kind == TypeKind.VARCHAR && type.precision() > 0 ? type.precision() : null,
                exact == null ? null : exact.precision(),
                kind.isNumeric() ? 10 : null,
                exact == null ? null : exact.scale(),
                hasFraction ? MICROSECOND_DIGITS : null,
                kind.name(),
                yesOrNo(identity != null),
                identity == null ? null : CreateStatements.generation(identity),
                identity == null ? null : identity.start(),
                identity == null ? null : identity.increment(),
                column.comment());
    }

    static String yesOrNo(boolean truth) {
        return truth ? "YES" : "NO";
    }

    private record Declared<C extends Constraint>(TableDefinition table, C constraint) {
        TableName name() {
            return new TableName(table.name().schema(), constraint.name());
        }
    }

    private static <C extends Constraint> Stream<Declared<C>> declared(Scope scope, Class<C> kind) {
        return scope.catalog().tables().stream()
                .map(Table::definition)
                .flatMap(
                        table -> table.constraints(kind).stream().map(constraint -> new Declared<>(table, constraint)));
    }

    private static Stream<List<@Nullable Object>> constraints(Scope scope, QueryContext context) {
        return declared(scope, Constraint.class)
                .map(each -> row(each.name(), each.table().name(), CreateStatements.kind(each.constraint())));
    }

    private static Stream<List<@Nullable Object>> checks(Scope scope, QueryContext context) {
        return declared(scope, Constraint.Check.class)
                .map(each -> row(each.name(), each.constraint().sql()));
    }

    private static Stream<List<@Nullable Object>> references(Scope scope, QueryContext context) {
        return declared(scope, Constraint.ForeignKey.class).map(each -> {
            TableName key = new TableName(
                    each.constraint().parent().schema(),
                    parentKey(each.constraint(), scope).name());
            return row(
                    each.name(),
                    key,
                    "NONE",
                    "NO ACTION",
                    each.constraint().onDelete().sql());
        });
    }

    private static Constraint.Key parentKey(Constraint.ForeignKey foreignKey, Scope scope) {
        TableDefinition parent = scope.catalog().table(foreignKey.parent()).definition();
        List<Integer> wanted = parent.sortedPositions(foreignKey.parentColumns());
        return parent.keys().stream()
                .filter(key -> parent.sortedPositions(key.columns()).equals(wanted))
                .findFirst()
                .orElseThrow();
    }

    private static Stream<List<@Nullable Object>> keyColumns(Scope scope, QueryContext context) {
        return declared(scope, Constraint.class)
                .filter(each -> !(each.constraint() instanceof Constraint.Check))
                .flatMap(each -> IntStream.range(0, each.constraint().columns().size())
                        .mapToObj(i -> keyColumn(each, i, scope)));
    }

    private static List<@Nullable Object> keyColumn(Declared<Constraint> declared, int index, Scope scope) {
        Constraint constraint = declared.constraint();
        TableName table = declared.table().name();
        String column = constraint.columns().get(index);
        String kind = CreateStatements.kind(constraint);
        if (constraint instanceof Constraint.ForeignKey foreignKey) {
            Constraint.Key key = parentKey(foreignKey, scope);
            String parentColumn = foreignKey.parentColumns().get(index);
            TableName parent = foreignKey.parent();
            int inKey = key.columns().indexOf(parentColumn) + 1;
            return row(
                    declared.name(),
                    table,
                    column,
                    index + 1,
                    inKey,
                    kind,
                    parent.schema(),
                    parent.name(),
                    parentColumn,
                    key.name());
        }
        return row(declared.name(), table, column, index + 1, null, kind, null, null, null, null);
    }

    /** The indexes that were created, and those of keys. */
    private static Stream<List<@Nullable Object>> indexColumns(Scope scope, QueryContext context) {
        return scope.catalog().tables().stream()
                .map(Table::definition)
                .flatMap(table -> Stream.concat(
                                table.constraints(Constraint.Key.class).stream()
                                        .map(key -> new IndexDefinition(key.name(), key.columns(), true)),
                                table.indexes().stream())
                        .flatMap(index -> IntStream.range(0, index.columns().size())
                                .mapToObj(i -> row(
                                        table.name(),
                                        index.name(),
                                        index.unique(),
                                        index.columns().get(i),
                                        i + 1))));
    }

    private static Stream<List<@Nullable Object>> routines(Scope scope, QueryContext context) {
        return Stream.of(
                        Functions.names().stream(),
                        AggregateFunctions.names().stream(),
                        Arrays.stream(WindowFunctions.values()).map(function -> Names.key(function.name())))
                .flatMap(Function.identity())
                .filter(name -> Character.isLetter(name.charAt(0)) && !name.contains(" "))
                .distinct()
                .sorted()
                .map(name -> row(name, "FUNCTION"));
    }

    /** A {@link TableName} stands for three values: catalog, schema and name. */
    private static List<@Nullable Object> row(@Nullable Object... values) {
        List<@Nullable Object> row = new ArrayList<>();
        for (Object value : values) {
            if (value instanceof TableName name) {
                row.addAll(List.of(ObjectName.CATALOG, name.schema(), name.name()));
            } else {
                row.add(value);
            }
        }
        return row;
    }
}
