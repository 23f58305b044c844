package org.stoadb.engine.inference;

import java.time.ZoneOffset;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.cast.TextFormat;
import org.stoadb.engine.function.time.DatePattern;
import org.stoadb.engine.function.time.DatePatternParser;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.vector.LongVector;

/** Reads dates in the format that the user has named. */
final class FormattedDates {
    private final DatePatternParser parser;
    private final DataType type;
    private final TextFormat plain;
    private final LongVector value = new LongVector();
    private final TextBuilder scratch = new TextBuilder();

    private FormattedDates(Bytes format) {
        DatePattern pattern = DatePattern.of(format);
        this.parser = DatePatternParser.of(format);
        this.type = pattern.hasZone() ? DataType.TIMESTAMPTZ : pattern.hasTime() ? DataType.TIMESTAMP : DataType.DATE;
        this.plain = TextFormat.of(type, ZoneOffset.UTC);
        value.reset(1);
    }

    /** Null if no format is named. */
    static @Nullable FormattedDates of(ValueRules rules) {
        String format = rules.dateFormat();
        return format == null ? null : new FormattedDates(Bytes.of(format));
    }

    DataType type() {
        return type;
    }

    boolean matches(Bytes cell) {
        long micros = parser.parse(cell);
        value.values()[0] = type.equals(DataType.DATE) ? TimeUnit.MICROSECONDS.toDays(micros) : micros;
        return micros != DatePatternParser.NO_MATCH;
    }

    /** The last match as SQL writes it, valid until the next call. */
    Bytes toPlain() {
        plain.append(value, 0, scratch.clear());
        return scratch.toBytes();
    }
}
