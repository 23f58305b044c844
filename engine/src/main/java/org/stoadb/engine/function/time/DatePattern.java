package org.stoadb.engine.function.time;

import static org.stoadb.engine.value.Timestamps.MICROS_PER_SECOND;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.stoadb.engine.value.TemporalText;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.engine.value.Timestamps;
import org.stoadb.engine.value.Utf8;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;

/** A pattern of C's {@code strftime}, such as {@code %d/%m/%Y}. */
public record DatePattern(List<Step> steps) {
    static final List<String> MONTHS = List.of(
            "January",
            "February",
            "March",
            "April",
            "May",
            "June",
            "July",
            "August",
            "September",
            "October",
            "November",
            "December");
    static final List<String> DAYS =
            List.of("Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday");

    /** The field of a step that is fixed text. */
    static final char TEXT = 0;

    private static final String FIELDS = "YymdeHIMSpjaAbBuwUWVGzZgfn";
    private static final Map<Character, String> SHORTHANDS = Map.of(
            'F', "%Y-%m-%d", 'x', "%Y-%m-%d", 'T', "%H:%M:%S", 'X', "%H:%M:%S", 'R', "%H:%M", 'c', "%F %T", 'h', "%b");

    /** A field's letter and whether it is padded with zeros, or one byte of fixed text. */
    record Step(char field, boolean padded, byte text) {}

    public static DatePattern of(Bytes pattern) {
        List<Step> steps = new ArrayList<>();
        for (int at = 0; at < pattern.length(); at++) {
            if (pattern.at(at) != '%') {
                steps.add(new Step(TEXT, false, pattern.at(at)));
                continue;
            }
            boolean padded = at + 1 >= pattern.length() || pattern.at(at + 1) != '-';
            at += padded ? 1 : 2;
            char field = at < pattern.length() ? (char) pattern.at(at) : ' ';
            String longhand = SHORTHANDS.get(field);
            if (longhand != null) {
                steps.addAll(of(Bytes.of(longhand)).steps);
            } else if (field == '%' || FIELDS.indexOf(field) >= 0) {
                steps.add(new Step(field == '%' ? TEXT : field, padded && field != 'e', (byte) '%'));
            } else {
                throw SqlState.INVALID_ARGUMENT.error(
                        "the pattern " + Utf8.quote(pattern) + " has an unknown field at position " + at);
            }
        }
        return new DatePattern(steps);
    }

    /** Whether it has an offset or the name of a zone. */
    public boolean hasZone() {
        return steps.stream().anyMatch(step -> step.field == 'z' || step.field == 'Z');
    }

    /** Whether it has any part of a time of day. */
    public boolean hasTime() {
        return steps.stream().anyMatch(step -> "HIMSfgn".indexOf(step.field) >= 0);
    }

    /** The digits of a numeric field. */
    static int width(char field) {
        return switch (field) {
            case 'u', 'w' -> 1;
            case 'j', 'g' -> 3;
            case 'Y', 'G' -> 4;
            case 'f' -> 6;
            case 'n' -> 9;
            default -> 2;
        };
    }

    void format(long instant, ZoneId zone, TextBuilder out) {
        long local = Timestamps.toLocal(instant, zone);
        long day = Timestamps.dayOf(local);
        long time = Timestamps.timeOf(local);
        for (Step step : steps) {
            switch (step.field) {
                case TEXT -> out.appendByte(step.text);
                case 'a', 'A' -> appendName(DAYS.get((int) CalendarFields.dayofweek(day)), step, out);
                case 'b', 'B' -> appendName(MONTHS.get((int) CalendarFields.month(day) - 1), step, out);
                case 'p' -> out.append(DateFields.hour(time) < 12 ? "AM" : "PM");
                case 'z' -> TemporalText.appendOffset((local - instant) / MICROS_PER_SECOND, out);
                case 'Z' -> out.append(zone.equals(ZoneOffset.UTC) ? "" : zone.getId());
                default -> out.appendNumber(number(step.field, day, time), step.padded ? width(step.field) : 1);
            }
        }
    }

    private static void appendName(String name, Step step, TextBuilder out) {
        out.append(Character.isUpperCase(step.field) ? name : name.substring(0, 3));
    }

    private static long number(char field, long day, long time) {
        return switch (field) {
            case 'Y' -> CalendarFields.year(day);
            case 'y' -> Math.abs(CalendarFields.year(day)) % 100;
            case 'm' -> CalendarFields.month(day);
            case 'd', 'e' -> CalendarFields.day(day);
            case 'j' -> CalendarFields.dayofyear(day);
            case 'u' -> CalendarFields.isodow(day);
            case 'w' -> CalendarFields.dayofweek(day);
            case 'U' -> (CalendarFields.dayofyear(day) + 6 - CalendarFields.dayofweek(day)) / 7;
            case 'W' -> (CalendarFields.dayofyear(day) + 7 - CalendarFields.isodow(day)) / 7;
            case 'V' -> CalendarFields.week(day);
            case 'G' -> CalendarFields.isoyear(day);
            case 'H' -> DateFields.hour(time);
            case 'I' -> (DateFields.hour(time) + 11) % 12 + 1;
            case 'M' -> DateFields.minute(time);
            case 'S' -> DateFields.second(time);
            case 'g' -> time % MICROS_PER_SECOND / 1000;
            case 'f' -> time % MICROS_PER_SECOND;
            default -> time % MICROS_PER_SECOND * 1000;
        };
    }
}
