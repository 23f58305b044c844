package org.stoadb.engine.expression;

import static org.stoadb.type.DataType.BIGINT;
import static org.stoadb.type.DataType.BOOLEAN;
import static org.stoadb.type.DataType.VARCHAR;

import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.cast.TextFormat;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** A value, boxed as {@link org.stoadb.vector.Vector#value} boxes it. */
public record Literal(@Nullable Object value, DataType type) implements Expression {
    public static final Literal TRUE = new Literal(1L, BOOLEAN);
    public static final Literal FALSE = new Literal(0L, BOOLEAN);

    /** A BIGINT. */
    public static Literal of(long value) {
        return new Literal(value, BIGINT);
    }

    public static Literal of(String text) {
        return new Literal(Bytes.of(text), VARCHAR);
    }

    public static Literal nullOf(DataType type) {
        return new Literal(null, type);
    }

    @Override
    public String toString() {
        if (value == null) {
            return "NULL";
        }
        String text = TextFormat.of(type, ZoneOffset.UTC).format(value);
        if (type.kind().isNumeric() || type.kind() == TypeKind.BOOLEAN) {
            return text;
        }
        String quoted = "'" + text.replace("'", "''") + "'";
        return type.kind() == TypeKind.VARCHAR ? quoted : type + " " + quoted;
    }
}
