package org.stoadb.type;

/**
 * How values are held. Within a form, the order and equality of the held values are those of the SQL values, so that
 * encodings, joins, groupings and sorts need know nothing of types.
 */
public enum Form {
    /** A {@code long}. */
    LONG,
    /** A {@code double}. NaN equals itself and sorts last, and the two zeros are equal. */
    DOUBLE,
    /** An {@link Int128}. */
    INT128,
    /** {@link Bytes}, ordered as unsigned bytes. */
    BYTES
}
