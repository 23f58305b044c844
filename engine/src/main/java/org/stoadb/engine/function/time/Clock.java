package org.stoadb.engine.function.time;

import static org.stoadb.type.DataType.DATE;
import static org.stoadb.type.DataType.TIME;
import static org.stoadb.type.DataType.TIMESTAMP;

import java.time.ZoneId;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.value.Timestamps;
import org.stoadb.engine.value.Utf8;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;

/** The present, which stands still during a statement, and time zones. */
public final class Clock {
    private Clock() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("The clock and time zones", Clock.class);
        section.define(
                        "now()",
                        "The instant at which the statement began.",
                        "current_timestamp",
                        "get_current_timestamp",
                        "transaction_timestamp",
                        "statement_timestamp")
                .total("-> TIMESTAMPTZ", "now")
                .example("now() = CURRENT_TIMESTAMP", "true");
        section.define("localtimestamp()", "That instant on the session's clocks.", "current_localtimestamp")
                .binder("-> TIMESTAMP", "bindNowAs", TIMESTAMP)
                .example("LOCALTIMESTAMP = CAST(now() AS TIMESTAMP)", "true");
        section.define("today()", "Its date.", "current_date", "curdate")
                .binder("-> DATE", "bindNowAs", DATE)
                .example("today() = CURRENT_DATE", "true");
        section.define(
                        "localtime()",
                        "Its time of day.",
                        "current_time",
                        "current_localtime",
                        "get_current_time",
                        "curtime")
                .binder("-> TIME", "bindNowAs", TIME)
                .example("LOCALTIME = CAST(now() AS TIME)", "true");
        section.define(
                        "timezone(zone, value)",
                        "What a zone's clocks show at an instant, or the instant at which they show a timestamp. Also written `value AT TIME ZONE zone`.")
                .partial("VARCHAR, TIMESTAMP -> TIMESTAMPTZ", "toInstant")
                .partial("VARCHAR, TIMESTAMPTZ -> TIMESTAMP", "toLocal")
                .example("timezone('Asia/Tokyo', to_timestamp(0))", "1970-01-01 09:00:00");
    }

    /** A time zone that an argument names. */
    public record Zone(ZoneId id) {
        public static Zone of(Bytes name) {
            ZoneId id = Timestamps.findZone(name.toString());
            if (id == null) {
                throw SqlState.INVALID_ARGUMENT.error(
                        Utf8.quote(name) + " is not a time zone; write one as 'Europe/Paris' or '+01:00'");
            }
            return new Zone(id);
        }
    }

    public static long now(QueryContext context) {
        return Timestamps.of(context.startedAt());
    }

    public static Expression bindNowAs(Invocation call, DataType type) {
        return Expressions.cast(Expressions.call("now"), type);
    }

    public static long toInstant(Zone zone, long local) {
        return Timestamps.toInstant(local, zone.id);
    }

    public static long toLocal(Zone zone, long instant) {
        return Timestamps.toLocal(instant, zone.id);
    }
}
