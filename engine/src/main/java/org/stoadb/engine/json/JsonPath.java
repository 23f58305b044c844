package org.stoadb.engine.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.value.Utf8;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;

/** A way into a JSON value: a path such as {@code $.a[0]}, a pointer such as {@code /a/0}, or else one key. */
public final class JsonPath {
    private static final Pattern STEP =
            Pattern.compile("\\.(?:(?<anyKey>\\*)|\"(?<quoted>[^\"]*+)\"|(?<key>[^.\\[\"][^.\\[]*+))"
                    + "|\\[(?:(?<anyIndex>\\*)|(?<index>(?:#?-)?\\d{1,18}))]");

    private static final long NO_INDEX = Long.MAX_VALUE;

    private final List<Step> steps;

    /** Enters the member with a key, or the element at an index that counts from the end if negative; or all. */
    private record Step(@Nullable String key, long index, boolean anyKey, boolean anyIndex) {
        static Step to(@Nullable String key, long index) {
            return new Step(key, index, false, false);
        }
    }

    private JsonPath(List<Step> steps) {
        this.steps = steps;
    }

    public static JsonPath of(Bytes source) {
        String text = source.toString();
        List<Step> steps = new ArrayList<>();
        if (text.startsWith("$")) {
            Matcher step = STEP.matcher(text);
            for (int at = 1; at < text.length(); at = step.end()) {
                if (!step.region(at, text.length()).lookingAt()) {
                    throw SqlState.INVALID_ARGUMENT.error(Utf8.quote(source) + " is not a JSON path, from character "
                            + (at + 1) + " on; write it as in $.name[0]");
                }
                steps.add(stepOf(step));
            }
        } else if (text.isEmpty() || text.startsWith("/")) {
            for (JsonPointer rest = JsonPointer.compile(text); !rest.matches(); rest = rest.tail()) {
                steps.add(Step.to(
                        rest.getMatchingProperty(), rest.mayMatchElement() ? rest.getMatchingIndex() : NO_INDEX));
            }
        } else {
            steps.add(Step.to(text, NO_INDEX));
        }
        return new JsonPath(steps);
    }

    private static Step stepOf(Matcher step) {
        String index = step.group("index");
        return new Step(
                step.group("quoted") != null ? step.group("quoted") : step.group("key"),
                index == null ? NO_INDEX : Long.parseLong(index.replace("#", "")),
                step.group("anyKey") != null,
                step.group("anyIndex") != null);
    }

    /** Whether it may lead to several values. */
    public boolean hasWildcard() {
        return steps.stream().anyMatch(step -> step.anyKey || step.anyIndex);
    }

    /** The text of each value that it leads to. The whole document is checked. */
    public List<Bytes> findIn(Bytes json) {
        return JsonText.read(json, parser -> follow(parser, json, 0, new ArrayList<>()));
    }

    private List<Bytes> follow(JsonParser parser, Bytes json, int depth, List<Bytes> found) throws IOException {
        if (depth == steps.size()) {
            found.add(JsonText.valueAt(parser, json));
        } else if (parser.hasToken(JsonToken.START_OBJECT)) {
            followMembers(parser, json, depth, found);
        } else if (parser.hasToken(JsonToken.START_ARRAY)) {
            followElements(parser, json, depth, found);
        }
        return found;
    }

    /** Of members with one key, the first counts. */
    private void followMembers(JsonParser parser, Bytes json, int depth, List<Bytes> found) throws IOException {
        Step step = steps.get(depth);
        boolean met = false;
        while (parser.nextValue() != JsonToken.END_OBJECT) {
            if (step.anyKey || (!met && Objects.equals(step.key, parser.currentName()))) {
                met = true;
                follow(parser, json, depth + 1, found);
            } else {
                parser.skipChildren();
            }
        }
    }

    private void followElements(JsonParser parser, Bytes json, int depth, List<Bytes> found) throws IOException {
        Step step = steps.get(depth);
        if (step.index < 0) {
            List<Bytes> elements = JsonText.elementsAt(parser, json);
            if (elements.size() + step.index >= 0) {
                Bytes element = elements.get((int) (elements.size() + step.index));
                JsonText.read(element, inner -> follow(inner, element, depth + 1, found));
            }
            return;
        }
        for (long index = 0; parser.nextToken() != JsonToken.END_ARRAY; index++) {
            if (step.anyIndex || index == step.index) {
                follow(parser, json, depth + 1, found);
            } else {
                parser.skipChildren();
            }
        }
    }
}
