package org.stoadb.engine.function.time;

import org.stoadb.engine.value.CivilDate;

/** The fields of a day, each named as its {@link DatePart} is. */
public final class CalendarFields {
    private CalendarFields() {}

    public static long year(long day) {
        return CivilDate.of(day).year();
    }

    public static long quarter(long day) {
        return (month(day) + 2) / 3;
    }

    public static long month(long day) {
        return CivilDate.of(day).month();
    }

    public static long day(long day) {
        return CivilDate.of(day).day();
    }

    public static long decade(long day) {
        return year(day) / 10;
    }

    public static long century(long day) {
        return ordinal(year(day), 100);
    }

    public static long millennium(long day) {
        return ordinal(year(day), 1000);
    }

    public static long era(long day) {
        return year(day) > 0 ? 1 : 0;
    }

    /** From 0 for Sunday. */
    public static long dayofweek(long day) {
        return Math.floorMod(day + 4, 7);
    }

    /** From 1 for Monday. */
    public static long isodow(long day) {
        return Math.floorMod(day + 3, 7) + 1L;
    }

    public static long dayofyear(long day) {
        return day - CivilDate.epochDay(CivilDate.of(day).year(), 1, 1) + 1;
    }

    public static long week(long day) {
        return (dayofyear(thursday(day)) + 6) / 7;
    }

    public static long isoyear(long day) {
        return year(thursday(day));
    }

    public static long yearweek(long day) {
        return isoyear(day) * 100 + (isoyear(day) > 0 ? week(day) : -week(day));
    }

    /** An ISO week belongs to the year of its Thursday. */
    private static long thursday(long day) {
        return day + 4 - isodow(day);
    }

    /** The first century began with year 1, and the one before it is -1. */
    private static long ordinal(long year, int span) {
        return year > 0 ? (year - 1) / span + 1 : year / span - 1;
    }
}
