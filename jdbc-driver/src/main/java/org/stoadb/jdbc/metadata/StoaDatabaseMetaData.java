package org.stoadb.jdbc.metadata;

import static java.util.stream.Collectors.joining;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.stoadb.sql.Database;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** Lists what the database holds, by querying {@code information_schema}. There are no catalogs. */
public final class StoaDatabaseMetaData extends EmptyListings {
    private static final String NO_TEXT = "CAST(NULL AS VARCHAR)";
    private static final String NO_NUMBER = "CAST(NULL AS INTEGER)";
    private static final String TABLE_TYPE = "CASE table_type WHEN 'BASE TABLE' THEN 'TABLE' ELSE table_type END";

    /** A row for each kind of type. */
    private static final String KINDS = Arrays.stream(TypeKind.values())
            .map(StoaDatabaseMetaData::kindRow)
            .collect(joining(", ", "(VALUES ", ") AS kinds (kind, code, max_size, fixed_scale, is_number, is_nested)"));

    private final Connection connection;
    private final String url;

    public StoaDatabaseMetaData(Connection connection, String url) {
        this.connection = connection;
        this.url = url;
    }

    private static String kindRow(TypeKind kind) {
        JdbcType type = JdbcType.of(kind);
        return "('%s', %s, %s, %s, %s, %s)"
                .formatted(kind, type.code(), type.maxPrecision(), type.scale(), kind.isNumeric(), kind.isNested());
    }

    /** Fills in the shorthands for typed NULLs. */
    private static Listing listing(String select) {
        return new Listing(select.replace("$text", NO_TEXT).replace("$number", NO_NUMBER));
    }

    // spotless:off
    @Override public Connection getConnection() { return connection; }
    @Override public String getURL() { return url; }
    @Override public boolean isReadOnly() throws SQLException { return connection.isReadOnly(); }
    @Override public String getDatabaseProductName() { return "Stoa"; }
    @Override public String getDatabaseProductVersion() { return Database.VERSION; }
    @Override public int getDatabaseMajorVersion() { return Database.MAJOR_VERSION; }
    @Override public int getDatabaseMinorVersion() { return Database.MINOR_VERSION; }
    @Override public String getDriverName() { return "Stoa JDBC driver"; }
    @Override public String getDriverVersion() { return Database.VERSION; }
    @Override public int getDriverMajorVersion() { return Database.MAJOR_VERSION; }
    @Override public int getDriverMinorVersion() { return Database.MINOR_VERSION; }
    // spotless:on

    @Override
    public ResultSet getSchemas() throws SQLException {
        return getSchemas(null, null);
    }

    @Override
    public ResultSet getSchemas(@Nullable String catalog, @Nullable String schema) throws SQLException {
        return listing("SELECT schema_name AS TABLE_SCHEM, $text AS TABLE_CATALOG FROM information_schema.schemata")
                .like("schema_name", schema)
                .run(connection, "1");
    }

    @Override
    public ResultSet getTableTypes() throws SQLException {
        return listing("SELECT * FROM (VALUES ('LOCAL TEMPORARY'), ('TABLE'), ('VIEW')) AS types (TABLE_TYPE)")
                .run(connection, "1");
    }

    @Override
    public ResultSet getTables(String catalog, String schema, String table, String[] types) throws SQLException {
        return listing("""
                        SELECT $text AS TABLE_CAT, table_schema AS TABLE_SCHEM, table_name AS TABLE_NAME,
                          %s AS TABLE_TYPE, table_comment AS REMARKS, $text AS TYPE_CAT, $text AS TYPE_SCHEM,
                          $text AS TYPE_NAME, $text AS SELF_REFERENCING_COL_NAME, $text AS REF_GENERATION
                        FROM information_schema.tables""".formatted(TABLE_TYPE))
                .like("table_schema", schema)
                .like("table_name", table)
                .among(TABLE_TYPE, types)
                .run(connection, "4, 2, 3");
    }

    @Override
    public ResultSet getColumns(String catalog, String schema, String table, String column) throws SQLException {
        return listing("""
                        SELECT $text AS TABLE_CAT, table_schema AS TABLE_SCHEM, table_name AS TABLE_NAME,
                          column_name AS COLUMN_NAME, code AS DATA_TYPE,
                          CASE WHEN is_nested THEN c.data_type ELSE kind END AS TYPE_NAME,
                          coalesce(character_maximum_length, numeric_precision, max_size) AS COLUMN_SIZE,
                          $number AS BUFFER_LENGTH, coalesce(numeric_scale, datetime_precision) AS DECIMAL_DIGITS,
                          numeric_precision_radix AS NUM_PREC_RADIX,
                          CASE c.is_nullable WHEN 'YES' THEN 1 ELSE 0 END AS NULLABLE, column_comment AS REMARKS,
                          column_default AS COLUMN_DEF, $number AS SQL_DATA_TYPE, $number AS SQL_DATETIME_SUB,
                          $number AS CHAR_OCTET_LENGTH, ordinal_position AS ORDINAL_POSITION,
                          c.is_nullable AS IS_NULLABLE, $text AS SCOPE_CATALOG, $text AS SCOPE_SCHEMA,
                          $text AS SCOPE_TABLE, $number AS SOURCE_DATA_TYPE, is_identity AS IS_AUTOINCREMENT,
                          'NO' AS IS_GENERATEDCOLUMN
                        FROM information_schema.columns AS c JOIN %s ON udt_name = kind""".formatted(KINDS))
                .like("table_schema", schema)
                .like("table_name", table)
                .like("column_name", column)
                .run(connection, "2, 3, 17");
    }

    @Override
    public ResultSet getTypeInfo() throws SQLException {
        return listing("""
                        SELECT kind AS TYPE_NAME, code AS DATA_TYPE, max_size AS "PRECISION",
                          CASE WHEN NOT is_number AND kind <> 'BOOLEAN' THEN '''' END AS LITERAL_PREFIX,
                          CASE WHEN NOT is_number AND kind <> 'BOOLEAN' THEN '''' END AS LITERAL_SUFFIX,
                          CASE kind WHEN 'DECIMAL' THEN 'precision,scale' WHEN 'VARCHAR' THEN 'length' END AS CREATE_PARAMS,
                          %s AS NULLABLE, kind = 'VARCHAR' AS CASE_SENSITIVE,
                          CASE kind WHEN 'VARCHAR' THEN %s ELSE %s END AS SEARCHABLE, FALSE AS UNSIGNED_ATTRIBUTE,
                          FALSE AS FIXED_PREC_SCALE, kind LIKE '%%INT' OR kind = 'INTEGER' AS AUTO_INCREMENT,
                          $text AS LOCAL_TYPE_NAME, fixed_scale AS MINIMUM_SCALE,
                          CASE kind WHEN 'DECIMAL' THEN %s ELSE fixed_scale END AS MAXIMUM_SCALE,
                          $number AS SQL_DATA_TYPE, $number AS SQL_DATETIME_SUB,
                          CASE WHEN is_number THEN 10 END AS NUM_PREC_RADIX
                        FROM %s""".formatted(typeNullable, typeSearchable, typePredBasic, DataType.MAX_PRECISION, KINDS))
                .where("kind <> 'NULL' AND NOT is_nested")
                .run(connection, "2, 1");
    }

    @Override
    public ResultSet getPrimaryKeys(String catalog, String schema, String table) throws SQLException {
        return listing("""
                        SELECT $text AS TABLE_CAT, table_schema AS TABLE_SCHEM, table_name AS TABLE_NAME,
                          column_name AS COLUMN_NAME, ordinal_position AS KEY_SEQ, constraint_name AS PK_NAME
                        FROM information_schema.key_column_usage""")
                .where("constraint_type = 'PRIMARY KEY'")
                .named("table_schema", schema)
                .named("table_name", table)
                .run(connection, "4");
    }

    @Override
    public ResultSet getBestRowIdentifier(String catalog, String schema, String table, int scope, boolean nullable)
            throws SQLException {
        return listing("""
                        SELECT %s AS "SCOPE", c.column_name AS COLUMN_NAME, code AS DATA_TYPE, kind AS TYPE_NAME,
                          coalesce(character_maximum_length, numeric_precision, max_size) AS COLUMN_SIZE,
                          $number AS BUFFER_LENGTH, coalesce(numeric_scale, datetime_precision) AS DECIMAL_DIGITS,
                          %s AS PSEUDO_COLUMN
                        FROM information_schema.key_column_usage AS k
                          JOIN information_schema.columns AS c
                            ON c.table_schema = k.table_schema AND c.table_name = k.table_name
                              AND c.column_name = k.column_name
                          JOIN %s ON udt_name = kind""".formatted(bestRowSession, bestRowNotPseudo, KINDS))
                .where("constraint_type = 'PRIMARY KEY'")
                .named("k.table_schema", schema)
                .named("k.table_name", table)
                .run(connection, "k.ordinal_position");
    }

    @Override
    public ResultSet getImportedKeys(String catalog, String schema, String table) throws SQLException {
        return foreignKeys(null, null, schema, table).run(connection, "2, 3, 12, 9");
    }

    @Override
    public ResultSet getExportedKeys(String catalog, String schema, String table) throws SQLException {
        return getCrossReference(catalog, schema, table, null, null, null);
    }

    @Override
    public ResultSet getCrossReference(
            String parentCatalog,
            String parentSchema,
            String parent,
            @Nullable String catalog,
            @Nullable String schema,
            @Nullable String table)
            throws SQLException {
        return foreignKeys(parentSchema, parent, schema, table).run(connection, "6, 7, 12, 9");
    }

    private static Listing foreignKeys(
            @Nullable String parentSchema, @Nullable String parent, @Nullable String schema, @Nullable String table) {
        return listing("""
                        SELECT $text AS PKTABLE_CAT, referenced_table_schema AS PKTABLE_SCHEM,
                          referenced_table_name AS PKTABLE_NAME, referenced_column_name AS PKCOLUMN_NAME,
                          $text AS FKTABLE_CAT, table_schema AS FKTABLE_SCHEM, table_name AS FKTABLE_NAME,
                          column_name AS FKCOLUMN_NAME, ordinal_position AS KEY_SEQ, %1$s AS UPDATE_RULE,
                          CASE delete_rule WHEN 'CASCADE' THEN %3$s WHEN 'SET NULL' THEN %4$s ELSE %1$s END
                            AS DELETE_RULE,
                          constraint_name AS FK_NAME, referenced_constraint_name AS PK_NAME,
                          %2$s AS DEFERRABILITY
                        FROM information_schema.key_column_usage k
                        LEFT JOIN LATERAL (
                          SELECT any_value(delete_rule) AS delete_rule FROM information_schema.referential_constraints r
                          WHERE (r.constraint_schema, r.constraint_name) = (k.constraint_schema, k.constraint_name)
                        ) ON true""".formatted(
                                importedKeyNoAction, importedKeyNotDeferrable, importedKeyCascade, importedKeySetNull))
                .where("constraint_type = 'FOREIGN KEY'")
                .named("referenced_table_schema", parentSchema)
                .named("referenced_table_name", parent)
                .named("table_schema", schema)
                .named("table_name", table);
    }

    @Override
    public ResultSet getIndexInfo(String catalog, String schema, String table, boolean unique, boolean approximate)
            throws SQLException {
        return listing("""
                        SELECT $text AS TABLE_CAT, table_schema AS TABLE_SCHEM, table_name AS TABLE_NAME,
                          NOT is_unique AS NON_UNIQUE, $text AS INDEX_QUALIFIER, index_name AS INDEX_NAME,
                          %s AS "TYPE", ordinal_position AS ORDINAL_POSITION, column_name AS COLUMN_NAME,
                          $text AS ASC_OR_DESC, CAST(NULL AS BIGINT) AS "CARDINALITY", CAST(NULL AS BIGINT) AS PAGES,
                          $text AS FILTER_CONDITION
                        FROM information_schema.index_columns""".formatted(tableIndexOther))
                .where(unique ? "is_unique" : "TRUE")
                .named("table_schema", schema)
                .named("table_name", table)
                .run(connection, "4, 6, 8");
    }

    @Override
    public ResultSet getFunctions(String catalog, String schema, String function) throws SQLException {
        return listing("""
                        SELECT $text AS FUNCTION_CAT, $text AS FUNCTION_SCHEM, routine_name AS FUNCTION_NAME,
                          $text AS REMARKS, %s AS FUNCTION_TYPE, routine_name AS SPECIFIC_NAME
                        FROM information_schema.routines""".formatted(functionNoTable))
                .like("''", schema)
                .like("routine_name", function)
                .run(connection, "3");
    }
}
