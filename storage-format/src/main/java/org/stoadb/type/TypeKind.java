package org.stoadb.type;

/** The families of SQL types, each with the way its values are held. */
public enum TypeKind {
    /** The type of a bare NULL. */
    NULL(Form.LONG),
    /** 0 or 1. */
    BOOLEAN(Form.LONG),
    TINYINT(Form.LONG),
    SMALLINT(Form.LONG),
    INTEGER(Form.LONG),
    BIGINT(Form.LONG),
    /** A double that a float holds exactly. */
    REAL(Form.DOUBLE),
    DOUBLE(Form.DOUBLE),
    /** The unscaled value; in 128 bits above {@link DataType#MAX_LONG_PRECISION} digits. */
    DECIMAL(Form.LONG),
    /** Valid UTF-8. */
    VARCHAR(Form.BYTES),
    VARBINARY(Form.BYTES),
    /** Days since 1970-01-01. */
    DATE(Form.LONG),
    /** Microseconds since midnight. */
    TIME(Form.LONG),
    /** Microseconds since 1970-01-01 00:00. */
    TIMESTAMP(Form.LONG),
    /** Microseconds since 1970-01-01 00:00 UTC. */
    TIMESTAMPTZ(Form.LONG),
    /** The high half is the whole length in microseconds, at 30 days a month; the low half has months, then days. */
    INTERVAL(Form.INT128),
    /** The 128 bits with the first one flipped, so that signed order is the order of the text. */
    UUID(Form.INT128),
    /** The elements in an order-preserving serialization. */
    LIST(Form.BYTES),
    /** The fields in an order-preserving serialization. */
    STRUCT(Form.BYTES),
    /** As a list of key and value structs. */
    MAP(Form.BYTES);

    final Form form;

    TypeKind(Form form) {
        this.form = form;
    }

    public boolean isInteger() {
        return this == TINYINT || this == SMALLINT || this == INTEGER || this == BIGINT;
    }

    public boolean isFloating() {
        return this == REAL || this == DOUBLE;
    }

    public boolean isNumeric() {
        return isInteger() || isFloating() || this == DECIMAL;
    }

    public boolean isNested() {
        return this == LIST || this == STRUCT || this == MAP;
    }
}
