package org.stoadb.engine.inference;

import java.time.Month;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.stoadb.engine.value.CivilDate;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.Bytes;

/** Takes apart a date, a time or both, such as {@code 27/8/2024 9:30 PM}. Its fields describe the last one read. */
final class DateText extends CellCursor {
    private static final List<String> MONTHS = Arrays.stream(Month.values())
            .map(month -> month.name().toLowerCase(Locale.ROOT))
            .toList();
    private static final int MICROSECOND_DIGITS = 6;
    private static final int MAX_OFFSET_HOURS = 15;

    boolean hasDate;
    boolean hasTime;
    boolean hasOffset;
    boolean shortYear;

    private final TextBuilder scratch = new TextBuilder();
    private boolean orderIsOpen;
    private int year;
    /** While the order is open, the first number is held as the day and the second as the month. */
    private int month;

    private int day;
    private int hour;
    private int minute;
    private int second;
    private int microsecond;
    private int offsetMinutes;

    /** Returns whether the whole of a trimmed cell has the shape of a date or time. The date may yet not exist. */
    boolean read(Bytes cell) {
        begin(cell);
        hasOffset = false;
        shortYear = false;
        orderIsOpen = false;
        hasDate = readDate();
        if (!hasDate) {
            begin(cell);
            // 3:45 alone is as likely a duration or a score.
            hasTime = readTime() && (cell.length() > "h:mm".length());
            return hasTime && at == end;
        }
        hasTime = at < end;
        return !hasTime || (takeTimeSeparator() && readTime() && readOffset() && at == end);
    }

    boolean exists(DateOrder order) {
        return !hasDate || CivilDate.isValid(shortYear ? 2000 + year : year, month(order), day(order));
    }

    /** Whether the order makes no difference to it. */
    boolean readsAlike() {
        return !orderIsOpen || day == month;
    }

    /** The value as SQL writes it, valid until the next call. */
    Bytes toPlain(DateOrder order) {
        scratch.clear();
        if (hasDate) {
            scratch.appendNumber(year, 4).appendByte('-').appendNumber(month(order), 2);
            scratch.appendByte('-').appendNumber(day(order), 2).appendByte(' ');
        }
        if (hasTime) {
            scratch.appendNumber(hour, 2).appendByte(':').appendNumber(minute, 2);
            scratch.appendByte(':').appendNumber(second, 2);
            scratch.appendByte('.').appendNumber(microsecond, MICROSECOND_DIGITS);
        }
        if (hasOffset) {
            scratch.appendByte(offsetMinutes < 0 ? '-' : '+').appendNumber(Math.abs(offsetMinutes) / 60, 2);
            scratch.appendByte(':').appendNumber(Math.abs(offsetMinutes) % 60, 2);
        }
        return scratch.toBytes();
    }

    private int month(DateOrder order) {
        return orderIsOpen && order == DateOrder.MONTH_FIRST ? day : month;
    }

    private int day(DateOrder order) {
        return orderIsOpen && order == DateOrder.MONTH_FIRST ? month : day;
    }

    private boolean readDate() {
        int digits = skipDigits();
        if (digits == 0) {
            return readMonthNameFirst();
        }
        int first = lastDigits(Math.min(digits, 4));
        int separator = peek();
        if (!(take('-') || take('/') || take('.') || take(' '))) {
            return false;
        } else if (digits == 4) {
            // 2024.1.5 is a version number.
            int fewestDigits = separator == '.' ? 2 : 1;
            year = first;
            month = number(fewestDigits, 2);
            day = separator != ' ' && take(separator) ? number(fewestDigits, 2) : -1;
            return month >= 0 && day >= 0;
        }
        day = first;
        orderIsOpen = Cells.isDigit(peek()) && separator != ' ';
        month = orderIsOpen ? number(1, 2) : monthName();
        return digits <= 2 && month >= 0 && take(separator) && readYear();
    }

    private boolean readMonthNameFirst() {
        month = monthName();
        day = month > 0 && take(' ') ? number(1, 2) : -1;
        take(',');
        return day >= 0 && take(' ') && readYear();
    }

    private boolean readYear() {
        int digits = skipDigits();
        shortYear = digits == 2;
        year = lastDigits(Math.min(digits, 4));
        return shortYear || digits == 4;
    }

    private int monthName() {
        Bytes word = word();
        for (int i = 0; i < MONTHS.size() && word.length() >= 3; i++) {
            if (Cells.begins(MONTHS.get(i), word)) {
                return i + 1;
            }
        }
        return -1;
    }

    private boolean takeTimeSeparator() {
        take(',');
        return take('T') || take(' ');
    }

    private boolean readTime() {
        hour = number(1, 2);
        minute = take(':') ? number(2, 2) : -1;
        boolean hasSeconds = take(':');
        second = hasSeconds ? number(2, 2) : 0;
        microsecond = hasSeconds && take('.') ? fraction() : 0;
        return (hour | minute | second | microsecond) >= 0
                && readHalfOfDay()
                && hour < 24
                && minute < 60
                && second < 60;
    }

    /** The microseconds, or -1 if there are finer digits, which would be lost. */
    private int fraction() {
        int start = at;
        int digits = skipDigits();
        int value = 0;
        for (int i = 0; i < Math.max(digits, MICROSECOND_DIGITS); i++) {
            int digit = i < digits ? text[start + i] - '0' : 0;
            if (i < MICROSECOND_DIGITS) {
                value = value * 10 + digit;
            } else if (digit != 0) {
                return -1;
            }
        }
        return digits == 0 ? -1 : value;
    }

    private boolean readHalfOfDay() {
        int start = at;
        take(' ');
        Bytes word = word();
        boolean afternoon = Cells.is(word, "pm");
        if (!afternoon && !Cells.is(word, "am")) {
            at = start;
            return true;
        }
        boolean valid = hour >= 1 && hour <= 12;
        hour = hour % 12 + (afternoon ? 12 : 0);
        return valid;
    }

    private boolean readOffset() {
        hasOffset = at < end;
        offsetMinutes = 0;
        take(' ');
        boolean west = take('-');
        if (!west && !take('+')) {
            Bytes zone = word();
            return !hasOffset || Cells.is(zone, "z") || Cells.is(zone, "utc") || Cells.is(zone, "gmt");
        }
        int digits = skipDigits();
        int written = lastDigits(Math.min(digits, 4));
        int hours = digits == 4 ? written / 100 : written;
        int minutes = digits == 4 ? written % 100 : take(':') ? number(2, 2) : 0;
        offsetMinutes = (west ? -1 : 1) * (hours * 60 + minutes);
        return (digits == 2 || digits == 4) && hours <= MAX_OFFSET_HOURS && minutes >= 0 && minutes < 60;
    }

    private int number(int minDigits, int maxDigits) {
        int digits = skipDigits();
        return digits >= minDigits && digits <= maxDigits ? lastDigits(digits) : -1;
    }

    private Bytes word() {
        int start = at;
        while (at < end && Character.isLetter(text[at] & 0xFF)) {
            at++;
        }
        return new Bytes(text, start, at - start);
    }
}
