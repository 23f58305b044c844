package org.stoadb.engine.value;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;

/** The units and range of dates and timestamps, and their moves between time zones. */
public final class Timestamps {
    public static final long MICROS_PER_SECOND = 1_000_000;
    public static final long MICROS_PER_MINUTE = 60 * MICROS_PER_SECOND;
    public static final long MICROS_PER_HOUR = 60 * MICROS_PER_MINUTE;
    public static final long MICROS_PER_DAY = 24 * MICROS_PER_HOUR;

    /** Years run this far on each side of 0, so that every DATE is a TIMESTAMP in every zone. */
    public static final int MAX_YEAR = 290_000;

    private static final long FIRST_DAY = CivilDate.epochDay(-MAX_YEAR, 1, 1);
    private static final long LAST_DAY = CivilDate.epochDay(MAX_YEAR, 12, 31);

    private Timestamps() {}

    public static long dayOf(long timestamp) {
        return Math.floorDiv(timestamp, MICROS_PER_DAY);
    }

    public static long timeOf(long timestamp) {
        return Math.floorMod(timestamp, MICROS_PER_DAY);
    }

    public static long startOf(long day) {
        return day * MICROS_PER_DAY;
    }

    public static long checkDay(long day) {
        if (day < FIRST_DAY || day > LAST_DAY) {
            throw overflow();
        }
        return day;
    }

    public static long check(long timestamp) {
        if (timestamp < startOf(FIRST_DAY) || timestamp >= startOf(LAST_DAY + 1)) {
            throw overflow();
        }
        return timestamp;
    }

    public static StoaException overflow() {
        return SqlState.DATETIME_OVERFLOW.error("the date is out of range: years run from -290000 to 290000");
    }

    public static long of(Instant instant) {
        checkDay(Math.floorDiv(instant.getEpochSecond(), MICROS_PER_DAY / MICROS_PER_SECOND));
        return instant.getEpochSecond() * MICROS_PER_SECOND + instant.getNano() / 1000;
    }

    public static LocalDateTime toDateTime(long timestamp) {
        return LocalDateTime.ofEpochSecond(
                Math.floorDiv(timestamp, MICROS_PER_SECOND),
                (int) Math.floorMod(timestamp, MICROS_PER_SECOND) * 1000,
                ZoneOffset.UTC);
    }

    /** How far the zone's clocks are ahead of UTC at an instant. */
    public static long offsetSeconds(long instant, ZoneId zone) {
        return zone.getRules()
                .getOffset(Instant.ofEpochSecond(Math.floorDiv(instant, MICROS_PER_SECOND)))
                .getTotalSeconds();
    }

    /** What the zone's clocks show at an instant. */
    public static long toLocal(long instant, ZoneId zone) {
        return instant + offsetSeconds(instant, zone) * MICROS_PER_SECOND;
    }

    /** The instant at which the zone's clocks show a time: the later of two, and a skipped time is moved forward. */
    public static long toInstant(long local, ZoneId zone) {
        if (zone.getRules().isFixedOffset()) {
            return local - offsetSeconds(0, zone) * MICROS_PER_SECOND;
        }
        long second = toDateTime(local).atZone(zone).withLaterOffsetAtOverlap().toEpochSecond();
        return second * MICROS_PER_SECOND + Math.floorMod(local, MICROS_PER_SECOND);
    }

    /** The zone with a name such as Europe/Paris or UTC, in any case, or with an offset such as +05:30; or null. */
    public static @Nullable ZoneId findZone(String name) {
        String region = ZoneNames.BY_LOWER_CASE.get(name.toLowerCase(Locale.ROOT));
        if (region != null) {
            return ZoneId.of(region, ZoneId.SHORT_IDS);
        }
        try {
            return name.startsWith("+") || name.startsWith("-") ? ZoneOffset.of(name) : null;
        } catch (DateTimeException badOffset) {
            return null;
        }
    }

    /** Loaded on first use. */
    private static final class ZoneNames {
        static final Map<String, String> BY_LOWER_CASE = Stream.concat(
                        ZoneId.getAvailableZoneIds().stream(), Stream.of("EST", "MST", "HST"))
                .collect(Collectors.toMap(name -> name.toLowerCase(Locale.ROOT), name -> name, (first, same) -> first));
    }
}
