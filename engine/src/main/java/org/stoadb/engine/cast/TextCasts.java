package org.stoadb.engine.cast;

import org.stoadb.engine.expression.routine.BatchRoutine;
import org.stoadb.engine.expression.routine.Nulls;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.engine.value.Utf8;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.vector.BytesVector;

/** Casts to and from text. */
public final class TextCasts {
    private TextCasts() {}

    /** Reads text as another type. */
    record FromText(DataType type, boolean lenient) implements BatchRoutine {
        @Override
        public Kernel open(QueryContext context) {
            TextParser parser = TextParser.of(type, context.settings().timeZone());
            return (arguments, rowCount, result) -> {
                BytesVector text = (BytesVector) arguments[0];
                Nulls.add(text, result, rowCount);
                int row = parser.parseAll(text, 0, rowCount, result);
                while (row < rowCount) {
                    if (!lenient) {
                        throw unreadable(text.get(row));
                    }
                    result.setNull(row);
                    row = parser.parseAll(text, row + 1, rowCount, result);
                }
            };
        }

        @Override
        public boolean mayFail() {
            return !lenient;
        }

        private StoaException unreadable(Bytes text) {
            String example = switch (type.kind()) {
                case DATE -> "2024-12-31";
                case TIME -> "23:59:59";
                case TIMESTAMP, TIMESTAMPTZ -> "2024-12-31 23:59:59";
                case INTERVAL -> "1 year 2 days 03:04:05";
                default -> null;
            };
            String problem = "cannot read " + Utf8.quote(text) + " as " + type;
            return example == null
                    ? SqlState.INVALID_CAST.error(problem + "; TRY_CAST gives NULL for such values")
                    : SqlState.INVALID_DATETIME.error(problem + ", which is written as in '" + example + "'");
        }
    }

    /** Writes another type as text. */
    record ToText(DataType type) implements BatchRoutine {
        @Override
        public Kernel open(QueryContext context) {
            TextFormat format = TextFormat.of(type, context.settings().timeZone());
            TextBuilder out = new TextBuilder();
            return (arguments, rowCount, result) -> {
                for (int row = 0; row < rowCount; row++) {
                    if (arguments[0].isNull(row)) {
                        result.setNull(row);
                    } else {
                        format.append(arguments[0], row, out.clear());
                        ((BytesVector) result).set(row, out.toBytes());
                    }
                }
            };
        }

        @Override
        public boolean mayFail() {
            return false;
        }
    }

    public static Bytes requireLength(Bytes text, DataType type) {
        if (text.length() > type.precision() && Utf8.length(text) > type.precision()) {
            throw SqlState.STRING_TOO_LONG.error(Utf8.quote(text) + " has " + Utf8.length(text)
                    + " characters, too many for " + type + "; cast it to that type to cut it short");
        }
        return text;
    }
}
