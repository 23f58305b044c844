package org.stoadb.jdbc;

import java.sql.Date;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoField;
import java.util.Calendar;
import java.util.GregorianCalendar;
import org.jspecify.annotations.Nullable;

/**
 * Between local dates and times and the classes of {@code java.sql}, which are instants that read as such in a
 * calendar's zone, or else in the JVM's. The fields go through {@link GregorianCalendar}, since those classes use its
 * Julian years and its history of zones, which differ from {@code java.time}'s.
 */
@SuppressWarnings("JavaUtilDate")
final class LegacyTimes {
    private static final int NANOS_PER_MILLI = 1_000_000;

    private LegacyTimes() {}

    static Date date(LocalDate date, @Nullable Calendar calendar) {
        return calendar == null ? Date.valueOf(date) : new Date(millis(date.atStartOfDay(), calendar));
    }

    static Time time(LocalTime time, @Nullable Calendar calendar) {
        return new Time(millis(LocalDate.EPOCH.atTime(time), calendar));
    }

    static Timestamp timestamp(LocalDateTime time, @Nullable Calendar calendar) {
        if (calendar == null) {
            return Timestamp.valueOf(time);
        }
        Timestamp timestamp = new Timestamp(millis(time, calendar));
        timestamp.setNanos(time.get(ChronoField.NANO_OF_SECOND));
        return timestamp;
    }

    static LocalDateTime local(java.util.Date instant, @Nullable Calendar calendar) {
        Calendar fields = inZoneOf(calendar);
        fields.setTimeInMillis(instant.getTime());
        int year = fields.get(Calendar.YEAR);
        return LocalDateTime.of(
                fields.get(Calendar.ERA) == GregorianCalendar.BC ? 1 - year : year,
                fields.get(Calendar.MONTH) + 1,
                fields.get(Calendar.DAY_OF_MONTH),
                fields.get(Calendar.HOUR_OF_DAY),
                fields.get(Calendar.MINUTE),
                fields.get(Calendar.SECOND),
                instant instanceof Timestamp timestamp
                        ? timestamp.getNanos()
                        : fields.get(Calendar.MILLISECOND) * NANOS_PER_MILLI);
    }

    private static long millis(LocalDateTime time, @Nullable Calendar calendar) {
        Calendar fields = inZoneOf(calendar);
        fields.clear();
        fields.set(
                time.getYear(),
                time.getMonthValue() - 1,
                time.getDayOfMonth(),
                time.getHour(),
                time.getMinute(),
                time.getSecond());
        return fields.getTimeInMillis() + time.getNano() / NANOS_PER_MILLI;
    }

    private static Calendar inZoneOf(@Nullable Calendar calendar) {
        return calendar == null ? new GregorianCalendar() : new GregorianCalendar(calendar.getTimeZone());
    }
}
