package org.stoadb.jdbc.base;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.stoadb.jdbc.base.JdbcObject.unsupported;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.math.BigDecimal;
import java.net.URL;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.Date;
import java.sql.NClob;
import java.sql.PreparedStatement;
import java.sql.Ref;
import java.sql.RowId;
import java.sql.SQLException;
import java.sql.SQLType;
import java.sql.SQLXML;
import java.sql.Time;
import java.sql.Timestamp;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;

/** The setters that follow from {@code setObject}. */
public interface ParameterSetters extends PreparedStatement {
    private static byte @Nullable [] bytes(@Nullable InputStream stream, long length) throws SQLException {
        try {
            return stream == null ? null : stream.readNBytes((int) Math.min(length, Integer.MAX_VALUE));
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private static @Nullable String ascii(@Nullable InputStream stream, long length) throws SQLException {
        byte[] bytes = bytes(stream, length);
        return bytes == null ? null : new String(bytes, US_ASCII);
    }

    private static @Nullable String text(@Nullable Reader reader, long length) throws SQLException {
        if (reader == null) {
            return null;
        }
        StringBuilder text = new StringBuilder();
        char[] buffer = new char[8192];
        try {
            for (int count;
                    (count = reader.read(buffer, 0, (int) Math.min(buffer.length, length - text.length()))) > 0; ) {
                text.append(buffer, 0, count);
            }
        } catch (IOException e) {
            throw unreadable(e);
        }
        return text.toString();
    }

    private static SQLException unreadable(IOException cause) {
        return SqlExceptions.of(SqlState.IO_ERROR.error("cannot read the parameter's stream: " + cause, cause));
    }

    @Override
    @SuppressWarnings("deprecation")
    default void setUnicodeStream(int index, InputStream value, int length) throws SQLException {
        throw unsupported("setUnicodeStream");
    }

    // spotless:off
    @Override default void setBoolean(int index, boolean value) throws SQLException { setObject(index, value); }
    @Override default void setByte(int index, byte value) throws SQLException { setObject(index, value); }
    @Override default void setShort(int index, short value) throws SQLException { setObject(index, value); }
    @Override default void setInt(int index, int value) throws SQLException { setObject(index, value); }
    @Override default void setLong(int index, long value) throws SQLException { setObject(index, value); }
    @Override default void setFloat(int index, float value) throws SQLException { setObject(index, value); }
    @Override default void setDouble(int index, double value) throws SQLException { setObject(index, value); }
    @Override default void setBigDecimal(int index, BigDecimal value) throws SQLException { setObject(index, value); }
    @Override default void setString(int index, String value) throws SQLException { setObject(index, value); }
    @Override default void setNString(int index, String value) throws SQLException { setObject(index, value); }
    @Override default void setBytes(int index, byte[] value) throws SQLException { setObject(index, value); }
    @Override default void setDate(int index, Date value) throws SQLException { setObject(index, value); }
    @Override default void setTime(int index, Time value) throws SQLException { setObject(index, value); }
    @Override default void setTimestamp(int index, Timestamp value) throws SQLException { setObject(index, value); }
    @Override default void setArray(int index, Array value) throws SQLException { setObject(index, value); }
    @Override default void setBlob(int index, Blob value) throws SQLException { setObject(index, value); }
    @Override default void setClob(int index, Clob value) throws SQLException { setObject(index, value); }
    @Override default void setNClob(int index, NClob value) throws SQLException { setObject(index, value); }
    @Override default void setURL(int index, URL value) throws SQLException { setObject(index, value); }
    @Override default void setNull(int index, int type, String typeName) throws SQLException { setNull(index, type); }
    @Override default void setObject(int index, Object value, SQLType type) throws SQLException { setObject(index, value, type.getVendorTypeNumber()); }
    @Override default void setObject(int index, Object value, SQLType type, int scale) throws SQLException { setObject(index, value, type.getVendorTypeNumber(), scale); }

    @Override default void setAsciiStream(int index, InputStream value) throws SQLException { setObject(index, ascii(value, Long.MAX_VALUE)); }
    @Override default void setAsciiStream(int index, InputStream value, int length) throws SQLException { setObject(index, ascii(value, length)); }
    @Override default void setAsciiStream(int index, InputStream value, long length) throws SQLException { setObject(index, ascii(value, length)); }
    @Override default void setBinaryStream(int index, InputStream value) throws SQLException { setObject(index, bytes(value, Long.MAX_VALUE)); }
    @Override default void setBinaryStream(int index, InputStream value, int length) throws SQLException { setObject(index, bytes(value, length)); }
    @Override default void setBinaryStream(int index, InputStream value, long length) throws SQLException { setObject(index, bytes(value, length)); }
    @Override default void setBlob(int index, InputStream value) throws SQLException { setObject(index, bytes(value, Long.MAX_VALUE)); }
    @Override default void setBlob(int index, InputStream value, long length) throws SQLException { setObject(index, bytes(value, length)); }
    @Override default void setCharacterStream(int index, Reader value) throws SQLException { setObject(index, text(value, Long.MAX_VALUE)); }
    @Override default void setCharacterStream(int index, Reader value, int length) throws SQLException { setObject(index, text(value, length)); }
    @Override default void setCharacterStream(int index, Reader value, long length) throws SQLException { setObject(index, text(value, length)); }
    @Override default void setNCharacterStream(int index, Reader value) throws SQLException { setObject(index, text(value, Long.MAX_VALUE)); }
    @Override default void setNCharacterStream(int index, Reader value, long length) throws SQLException { setObject(index, text(value, length)); }
    @Override default void setClob(int index, Reader value) throws SQLException { setObject(index, text(value, Long.MAX_VALUE)); }
    @Override default void setClob(int index, Reader value, long length) throws SQLException { setObject(index, text(value, length)); }
    @Override default void setNClob(int index, Reader value) throws SQLException { setObject(index, text(value, Long.MAX_VALUE)); }
    @Override default void setNClob(int index, Reader value, long length) throws SQLException { setObject(index, text(value, length)); }

    @Override default void setRef(int index, Ref value) throws SQLException { throw unsupported("Ref"); }
    @Override default void setRowId(int index, RowId value) throws SQLException { throw unsupported("RowId"); }
    @Override default void setSQLXML(int index, SQLXML value) throws SQLException { throw unsupported("SQLXML"); }
    // spotless:on
}
