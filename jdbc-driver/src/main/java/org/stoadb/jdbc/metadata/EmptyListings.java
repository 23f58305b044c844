package org.stoadb.jdbc.metadata;

import java.sql.ResultSet;
import java.sql.SQLException;
import org.stoadb.jdbc.base.Capabilities;

/** The listings that have no rows here. Tools expect their columns all the same. */
abstract class EmptyListings extends Capabilities {
    private static final String TYPE = " DATA_TYPE:INT TYPE_NAME ";
    private static final String ARGUMENT = " COLUMN_NAME COLUMN_TYPE:SMALLINT" + TYPE
            + "PRECISION:INT LENGTH:INT SCALE:SMALLINT RADIX:SMALLINT NULLABLE:SMALLINT REMARKS ";
    private static final String ARGUMENT_PLACE = " CHAR_OCTET_LENGTH:INT ORDINAL_POSITION:INT IS_NULLABLE ";
    private static final String GRANT = " GRANTOR GRANTEE PRIVILEGE IS_GRANTABLE";

    private ResultSet none(String columns) throws SQLException {
        return Listing.empty(columns).run(getConnection(), "1");
    }

    @Override
    public ResultSet getCatalogs() throws SQLException {
        return none("TABLE_CAT");
    }

    @Override
    public ResultSet getProcedures(String catalog, String schema, String procedure) throws SQLException {
        return none("PROCEDURE_CAT PROCEDURE_SCHEM PROCEDURE_NAME RESERVED1 RESERVED2 RESERVED3 REMARKS"
                + " PROCEDURE_TYPE:SMALLINT SPECIFIC_NAME");
    }

    @Override
    public ResultSet getProcedureColumns(String catalog, String schema, String procedure, String column)
            throws SQLException {
        return none("PROCEDURE_CAT PROCEDURE_SCHEM PROCEDURE_NAME" + ARGUMENT
                + "COLUMN_DEF SQL_DATA_TYPE:INT SQL_DATETIME_SUB:INT" + ARGUMENT_PLACE + "SPECIFIC_NAME");
    }

    @Override
    public ResultSet getFunctionColumns(String catalog, String schema, String function, String column)
            throws SQLException {
        return none("FUNCTION_CAT FUNCTION_SCHEM FUNCTION_NAME" + ARGUMENT + ARGUMENT_PLACE + "SPECIFIC_NAME");
    }

    @Override
    public ResultSet getTablePrivileges(String catalog, String schema, String table) throws SQLException {
        return none("TABLE_CAT TABLE_SCHEM TABLE_NAME" + GRANT);
    }

    @Override
    public ResultSet getColumnPrivileges(String catalog, String schema, String table, String column)
            throws SQLException {
        return none("TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME" + GRANT);
    }

    @Override
    public ResultSet getVersionColumns(String catalog, String schema, String table) throws SQLException {
        return none("SCOPE:SMALLINT COLUMN_NAME" + TYPE
                + "COLUMN_SIZE:INT BUFFER_LENGTH:INT DECIMAL_DIGITS:SMALLINT PSEUDO_COLUMN:SMALLINT");
    }

    @Override
    public ResultSet getPseudoColumns(String catalog, String schema, String table, String column) throws SQLException {
        return none("TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME DATA_TYPE:INT COLUMN_SIZE:INT DECIMAL_DIGITS:INT"
                + " NUM_PREC_RADIX:INT COLUMN_USAGE REMARKS CHAR_OCTET_LENGTH:INT IS_NULLABLE");
    }

    @Override
    public ResultSet getUDTs(String catalog, String schema, String type, int[] codes) throws SQLException {
        return none("TYPE_CAT TYPE_SCHEM TYPE_NAME CLASS_NAME DATA_TYPE:INT REMARKS BASE_TYPE:SMALLINT");
    }

    @Override
    public ResultSet getSuperTypes(String catalog, String schema, String type) throws SQLException {
        return none("TYPE_CAT TYPE_SCHEM TYPE_NAME SUPERTYPE_CAT SUPERTYPE_SCHEM SUPERTYPE_NAME");
    }

    @Override
    public ResultSet getSuperTables(String catalog, String schema, String table) throws SQLException {
        return none("TABLE_CAT TABLE_SCHEM TABLE_NAME SUPERTABLE_NAME");
    }

    @Override
    public ResultSet getAttributes(String catalog, String schema, String type, String attribute) throws SQLException {
        return none("TYPE_CAT TYPE_SCHEM TYPE_NAME ATTR_NAME DATA_TYPE:INT ATTR_TYPE_NAME ATTR_SIZE:INT"
                + " DECIMAL_DIGITS:INT NUM_PREC_RADIX:INT NULLABLE:INT REMARKS ATTR_DEF SQL_DATA_TYPE:INT"
                + " SQL_DATETIME_SUB:INT" + ARGUMENT_PLACE
                + "SCOPE_CATALOG SCOPE_SCHEMA SCOPE_TABLE SOURCE_DATA_TYPE:SMALLINT");
    }

    @Override
    public ResultSet getClientInfoProperties() throws SQLException {
        return none("NAME MAX_LEN:INT DEFAULT_VALUE DESCRIPTION");
    }
}
