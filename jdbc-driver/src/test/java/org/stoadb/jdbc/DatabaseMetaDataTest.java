package org.stoadb.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DatabaseMetaDataTest extends DriverTestBase {
    private DatabaseMetaData metadata;

    @BeforeEach
    void createTables() throws SQLException {
        statement.execute("""
                CREATE SCHEMA shop;
                CREATE TABLE shop.item (shelf INTEGER, slot INTEGER, price DECIMAL(6,2) DEFAULT 1, PRIMARY KEY (slot, shelf));
                CREATE TABLE sale_2 (slot INTEGER, shelf INTEGER, tags VARCHAR[], FOREIGN KEY (slot, shelf) REFERENCES shop.item ON DELETE SET NULL);
                CREATE INDEX by_shelf ON sale_2 (shelf);
                CREATE VIEW sales2 AS SELECT slot FROM sale_2;
                COMMENT ON TABLE sale_2 IS 'What was sold'""");
        metadata = connection.getMetaData();
    }

    @Test
    void noMethodThrows() {
        for (Method method : DatabaseMetaData.class.getDeclaredMethods()) {
            Object[] defaults = Arrays.stream(method.getParameterTypes())
                    .map(type -> Array.get(Array.newInstance(type, 1), 0))
                    .toArray();
            assertThatCode(() -> method.invoke(metadata, defaults))
                    .as(method.getName())
                    .doesNotThrowAnyException();
        }
    }

    @Test
    void tables() throws SQLException {
        assertThat(lines(metadata.getTables(null, null, "SALE_2", null), "TABLE_NAME", "TABLE_TYPE", "REMARKS"))
                .containsExactly("sale_2 TABLE What was sold", "sales2 VIEW null");
        assertThat(lines(metadata.getTables(null, null, "sale\\_2", null))).hasSize(1);
        assertThat(lines(metadata.getTables(null, "%", "%", new String[] {"TABLE"}), "TABLE_SCHEM", "TABLE_NAME"))
                .containsExactly("main sale_2", "shop item");
        assertThat(lines(metadata.getSchemas(), "TABLE_SCHEM")).containsExactly("main", "shop", "temp");
    }

    @Test
    void columns() throws SQLException {
        String[] labels = {
            "COLUMN_NAME", "DATA_TYPE", "TYPE_NAME", "COLUMN_SIZE", "DECIMAL_DIGITS", "NULLABLE", "COLUMN_DEF"
        };

        assertThat(lines(metadata.getColumns(null, "shop", "item", null), labels))
                .containsExactly(
                        "shelf 4 INTEGER 10 0 0 null", "slot 4 INTEGER 10 0 0 null", "price 3 DECIMAL 6 2 1 1");
        assertThat(lines(metadata.getColumns(null, null, null, "tags"), "DATA_TYPE", "TYPE_NAME"))
                .containsExactly("2003 VARCHAR[]");
    }

    @Test
    void keysAndIndexes() throws SQLException {
        String[] link = {"FKTABLE_NAME", "FKCOLUMN_NAME", "PKTABLE_SCHEM", "PKCOLUMN_NAME", "KEY_SEQ", "PK_NAME"};
        List<String> links = List.of("sale_2 slot shop slot 1 item_pkey", "sale_2 shelf shop shelf 2 item_pkey");

        assertThat(lines(metadata.getPrimaryKeys(null, "shop", "item"), "COLUMN_NAME", "KEY_SEQ"))
                .containsExactly("shelf 2", "slot 1");
        assertThat(lines(metadata.getBestRowIdentifier(null, null, "item", 0, true), "COLUMN_NAME"))
                .containsExactly("slot", "shelf");
        assertThat(lines(metadata.getImportedKeys(null, null, "sale_2"), link)).isEqualTo(links);
        assertThat(lines(metadata.getExportedKeys(null, "shop", "item"), link)).isEqualTo(links);
        assertThat(lines(metadata.getImportedKeys(null, null, "sale_2"), "DELETE_RULE"))
                .containsOnly(String.valueOf(DatabaseMetaData.importedKeySetNull));
        assertThat(lines(metadata.getIndexInfo(null, null, "sale_2", false, true), "INDEX_NAME", "NON_UNIQUE"))
                .containsExactly("by_shelf true");
        assertThat(lines(metadata.getIndexInfo(null, null, "sale_2", true, true)))
                .isEmpty();
    }

    @Test
    void everyListedTypeCanBeDeclared() throws SQLException {
        List<String> types = lines(metadata.getTypeInfo(), "TYPE_NAME");

        assertThat(types).contains("VARCHAR", "TIMESTAMPTZ");
        for (String type : types) {
            assertThat(row("SELECT CAST(NULL AS " + type + ")").getMetaData().getColumnTypeName(1))
                    .isEqualTo(type);
        }
    }

    @Test
    void everyFunctionListedForEscapesExists() throws SQLException {
        List<String> functions = lines(metadata.getFunctions(null, null, null), "FUNCTION_NAME");
        String listed = String.join(
                ",",
                metadata.getNumericFunctions(),
                metadata.getStringFunctions(),
                metadata.getSystemFunctions(),
                metadata.getTimeDateFunctions());

        assertThat(functions).contains(listed.toLowerCase(java.util.Locale.ROOT).split(","));
    }
}
