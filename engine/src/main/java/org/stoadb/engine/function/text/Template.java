package org.stoadb.engine.function.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.stoadb.engine.value.Utf8;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;

/** A parsed template: fixed texts with a placeholder between each two. */
record Template(List<Bytes> texts, List<Placeholder> places) {
    private static final String SIZES = "(?<width>\\d{1,6})?(?<comma>,)?(?:\\.(?<precision>\\d{0,3}))?";
    private static final Pattern PRINTF =
            Pattern.compile("(?<escaped>%%)|%(?:(?<index>\\d{1,4})\\$)?(?<flags>[-+ 0,#]{0,6})" + SIZES
                    + "[hlL]{0,2}(?<conversion>[diuscfFeEgGxXob])|(?<stray>%)");
    private static final Pattern BRACES = Pattern.compile("(?<escaped>\\{\\{|}})|\\{(?<index>\\d{1,4})?"
            + "(?::(?:(?<fill>[^{}])?(?<align>[<>^]))?(?<flags>[-+ ]?#?0?)" + SIZES
            + "(?<conversion>[dscfFeEgGxXob])?)?}|(?<stray>[{}])");

    static Template ofPrintf(String source) {
        return parse(source, true);
    }

    static Template ofBraces(String source) {
        return parse(source, false);
    }

    private static Template parse(String source, boolean printf) {
        Template template = new Template(new ArrayList<>(), new ArrayList<>());
        StringBuilder text = new StringBuilder();
        Matcher match = (printf ? PRINTF : BRACES).matcher(source);
        while (match.find()) {
            match.appendReplacement(text, "");
            if (match.group("stray") != null) {
                throw SqlState.INVALID_ARGUMENT.error("the template " + Utf8.quote(Bytes.of(source))
                        + " has a bad placeholder at position " + (match.start() + 1));
            } else if (match.group("escaped") != null) {
                text.append(source.charAt(match.start()));
            } else {
                template.texts.add(Bytes.of(text.toString()));
                template.places.add(placeholder(match, printf, template.places.size()));
                text.setLength(0);
            }
        }
        template.texts.add(Bytes.of(match.appendTail(text).toString()));
        return template;
    }

    private static Placeholder placeholder(Matcher match, boolean printf, int position) {
        String flags = group(match, "flags", "") + group(match, "comma", "");
        String index = match.group("index");
        String precision = match.group("precision");
        return new Placeholder(
                index == null ? position : Integer.parseInt(index) - (printf ? 1 : 0),
                flags,
                printf ? " " : group(match, "fill", " "),
                (printf ? flags.contains("-") ? "<" : ">" : group(match, "align", " ")).charAt(0),
                Integer.parseInt(group(match, "width", "0")),
                precision == null ? -1 : Integer.parseInt("0" + precision),
                group(match, "conversion", " ").charAt(0));
    }

    private static String group(Matcher match, String name, String otherwise) {
        return Objects.requireNonNullElse(match.group(name), otherwise);
    }
}
