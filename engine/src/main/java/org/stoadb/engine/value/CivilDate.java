package org.stoadb.engine.value;

/** A day of the proleptic Gregorian calendar, in which the year before 1 is 0. */
public record CivilDate(int year, int month, int day) {
    // Counting from 1 March of a year far back, a multiple of 400, keeps every step positive and leap days last.
    private static final int YEAR_SHIFT = 400_000;
    private static final int DAYS_PER_400_YEARS = 146_097;
    private static final long DAY_SHIFT = 719_468 + (long) DAYS_PER_400_YEARS * (YEAR_SHIFT / 400);

    /** The date of a day counted from 1970-01-01. */
    public static CivilDate of(long epochDay) {
        long quarterDays = 4 * (epochDay + DAY_SHIFT) + 3;
        long century = quarterDays / DAYS_PER_400_YEARS;
        int inCentury = (int) (quarterDays - century * DAYS_PER_400_YEARS) | 3;
        int yearOfCentury = inCentury / 1461;
        int dayOfYear = (inCentury - yearOfCentury * 1461) >> 2;
        int sinceMarch = (5 * dayOfYear + 2) / 153;
        int inNextYear = (9 - sinceMarch) >>> 31;
        return new CivilDate(
                (int) century * 100 + yearOfCentury + inNextYear - YEAR_SHIFT,
                sinceMarch + 3 - 12 * inNextYear,
                dayOfYear - (153 * sinceMarch + 2) / 5 + 1);
    }

    /** The days since 1970-01-01 of a valid date. Month 13 is the next January. */
    public static long epochDay(int year, int month, int day) {
        int beforeMarch = (month - 3) >>> 31;
        int years = year + YEAR_SHIFT - beforeMarch;
        int sinceMarch = month - 3 + 12 * beforeMarch;
        int centuries = years / 100;
        int days = years * 365 + (years >> 2) - centuries + (centuries >> 2) + (153 * sinceMarch + 2) / 5 + day - 1;
        return days - DAY_SHIFT;
    }

    /** Whether the day exists and lies within the years that a DATE covers. */
    public static boolean isValid(long year, long month, long day) {
        return year >= -Timestamps.MAX_YEAR
                && year <= Timestamps.MAX_YEAR
                && month >= 1
                && month <= 12
                && day >= 1
                && (day <= 28 || day <= lengthOfMonth((int) year, (int) month));
    }

    public static int lengthOfMonth(int year, int month) {
        return (int) (epochDay(year, month + 1, 1) - epochDay(year, month, 1));
    }

    /** Months since January of year 0. */
    public long monthNumber() {
        return 12L * year + month - 1;
    }

    /** The epoch day so many months later, or that month's last day if it is too short. */
    public long plusMonths(long months) {
        long newYear = Math.floorDiv(monthNumber() + months, 12);
        int newMonth = Math.floorMod(monthNumber() + months, 12) + 1;
        if (!isValid(newYear, newMonth, 1)) {
            throw Timestamps.overflow();
        }
        return epochDay(
                (int) newYear, newMonth, day <= 28 ? day : Math.min(day, lengthOfMonth((int) newYear, newMonth)));
    }
}
