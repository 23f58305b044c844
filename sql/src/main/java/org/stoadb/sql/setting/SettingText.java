package org.stoadb.sql.setting;

import static java.util.stream.Collectors.joining;

import java.time.ZoneId;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.stoadb.engine.value.Timestamps;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;

/** The text given for a setting, and the ways to read it. */
public record SettingText(Setting setting, String text) {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,18}(?:\\.\\d{1,9})?) *(?:([KMGT])(I?)B?|B)?");
    private static final String UNITS = "KMGT";

    int number(int min, int max) {
        long number = text.matches("\\d{1,18}") ? Long.parseLong(text) : -1;
        if (number < min || number > max) {
            throw invalid("a whole number from " + min + " to " + max);
        }
        return (int) number;
    }

    boolean truth() {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "on", "yes", "1" -> true;
            case "false", "off", "no", "0" -> false;
            default -> throw invalid("true or false");
        };
    }

    public long bytes() {
        Matcher size = SIZE.matcher(text.strip().toUpperCase(Locale.ROOT));
        if (!size.matches()) {
            throw invalid("a size such as 500MB or 2GiB");
        }
        int power = size.group(2) == null ? 0 : UNITS.indexOf(size.group(2)) + 1;
        return Math.round(Double.parseDouble(size.group(1)) * Math.pow("I".equals(size.group(3)) ? 1024 : 1000, power));
    }

    static String ofBytes(long bytes) {
        long count = bytes;
        int power = 0;
        for (; count > 0 && count % 1000 == 0 && power < UNITS.length(); power++) {
            count /= 1000;
        }
        return count + (power == 0 ? "" : UNITS.substring(power - 1, power)) + "B";
    }

    ZoneId zone() {
        ZoneId zone = Timestamps.findZone(text);
        if (zone == null) {
            throw invalid("a zone such as UTC, Europe/Oslo or +05:30");
        }
        return zone;
    }

    <E extends Enum<E>> E choice(Class<E> type) {
        Set<E> all = EnumSet.allOf(type);
        return all.stream()
                .filter(choice -> choice.name().equalsIgnoreCase(text))
                .findAny()
                .orElseThrow(() -> invalid("one of " + ofChoices(all)));
    }

    <E extends Enum<E>> Set<E> choices(Class<E> type) {
        return Arrays.stream(text.split(",", -1))
                .filter(part -> !part.isBlank())
                .map(part -> new SettingText(setting, part.strip()).choice(type))
                .collect(Collectors.toUnmodifiableSet());
    }

    static String ofChoices(Set<? extends Enum<?>> choices) {
        return choices.stream()
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .sorted()
                .collect(joining(", "));
    }

    private StoaException invalid(String wanted) {
        return SqlState.INVALID_ARGUMENT.error(setting.key() + " cannot be '" + text + "'; it must be " + wanted);
    }
}
