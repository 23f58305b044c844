package org.stoadb.engine.cast;

import java.time.ZoneId;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** Writes values of one type as text, as a cast to VARCHAR does. Threads may share it. */
@SuppressWarnings("DoNotCallSuggester")
public final class TextFormat {
    private TextFormat() {}

    /** The zone is that in which a TIMESTAMPTZ is shown. */
    public static TextFormat of(DataType type, ZoneId zone) {
        throw new UnsupportedOperationException();
    }

    /** Appends a row that is not NULL. */
    public void append(Vector vector, int row, TextBuilder out) {
        throw new UnsupportedOperationException();
    }

    /** The text of a row that is not NULL. */
    public String format(Vector vector, int row) {
        throw new UnsupportedOperationException();
    }

    /** The text of a boxed value. */
    public String format(Object value) {
        throw new UnsupportedOperationException();
    }
}
