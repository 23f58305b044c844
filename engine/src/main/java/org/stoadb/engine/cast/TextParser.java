package org.stoadb.engine.cast;

import java.time.ZoneId;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** Reads UTF-8 text as values of one type, ignoring spaces around all but text. One thread uses it at a time. */
@SuppressWarnings("DoNotCallSuggester")
public final class TextParser {
    private TextParser() {}

    /** The parser of CAST, which rounds excess digits. The zone is that of a TIMESTAMPTZ that names none. */
    public static TextParser of(DataType type, ZoneId zone) {
        throw new UnsupportedOperationException();
    }

    /** A parser that refuses what the type would change: 1.5 as an INTEGER, a DATE with a time, an unwanted offset. */
    public static TextParser exact(DataType type, ZoneId zone) {
        throw new UnsupportedOperationException();
    }

    /** Sets a row of the target from the bytes from {@code start} up to {@code end}, or returns false if it cannot. */
    public boolean parse(byte[] text, int start, int end, Vector target, int row) {
        throw new UnsupportedOperationException();
    }
}
