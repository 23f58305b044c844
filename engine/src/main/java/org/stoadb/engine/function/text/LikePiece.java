package org.stoadb.engine.function.text;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.value.Utf8;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;

/** A part of a LIKE pattern that has no {@code %}, and so matches a fixed number of code points. */
final class LikePiece {
    /** A search costs a word for each 64 of these at each code point of the text. */
    private static final int MAX_SEARCHED_WITH_WILDCARDS = 4096;

    private static final int ANY = -1;

    private final Bytes literal;
    private final int[] codePoints;

    /** Null if the piece has a {@code _}. */
    private final @Nullable Needle needle;

    /** For each code point of the piece, and for any other: a bit for each place that it can fill. */
    private final Map<Integer, long[]> places = new HashMap<>();

    LikePiece(Bytes source) {
        byte[] bytes = source.toArray();
        BitSet wildcards = new BitSet();
        for (int at = 0, place = 0; at < bytes.length; at++) {
            if (bytes[at] == '_') {
                wildcards.set(place);
            } else if (bytes[at] == LikePattern.PLAIN_PERCENT || bytes[at] == LikePattern.PLAIN_UNDERSCORE) {
                bytes[at] = (byte) (bytes[at] == LikePattern.PLAIN_PERCENT ? '%' : '_');
            }
            place += Utf8.isContinuation(bytes[at]) ? 0 : 1;
        }
        this.literal = Bytes.of(bytes);
        this.codePoints = Utf8.codePoints(literal);
        wildcards.stream().forEach(place -> codePoints[place] = ANY);
        this.needle = wildcards.isEmpty() ? Needle.of(literal) : null;
    }

    @Nullable
    Needle needle() {
        return needle;
    }

    /** Where the piece ends if it matches at an offset, or -1. */
    int matchAt(Bytes text, int offset) {
        if (needle != null) {
            int end = offset + literal.length();
            return end == offset
                            || (end <= text.length() && text.slice(offset, end).equals(literal))
                    ? end
                    : -1;
        }
        int at = offset;
        for (int expected : codePoints) {
            if (at >= text.length() || (expected != ANY && expected != Utf8.codePointAt(text, at))) {
                return -1;
            }
            at += Utf8.width(text.at(at));
        }
        return at;
    }

    /** Whether it matches the end of the text, starting no earlier than an offset. */
    boolean ends(Bytes text, int earliest) {
        int start = text.length() - (needle != null ? literal.length() : 0);
        for (int i = 0; needle == null && i < codePoints.length && start >= earliest; i++) {
            start = Utf8.previous(text, start);
        }
        return start >= earliest && matchAt(text, start) >= 0;
    }

    /** Where its first occurrence at or after an offset ends, or -1. */
    int findEnd(Bytes text, int from) {
        if (needle == null) {
            return findWithWildcards(text, from);
        }
        int found = needle.findIn(text, from);
        return found < 0 ? -1 : found + needle.length();
    }

    /** The shift-and search: bit {@code i} says that the first {@code i + 1} places match up to here. */
    private int findWithWildcards(Bytes text, int from) {
        long[] others = places.isEmpty() ? listPlaces() : requireNonNull(places.get(ANY));
        long[] state = new long[others.length];
        long complete = 1L << (codePoints.length - 1);
        for (int at = from; at < text.length(); ) {
            long[] allowed = places.getOrDefault(Utf8.codePointAt(text, at), others);
            at += Utf8.width(text.at(at));
            for (int word = state.length - 1; word >= 0; word--) {
                state[word] = (state[word] << 1 | (word == 0 ? 1 : state[word - 1] >>> 63)) & allowed[word];
            }
            if ((state[state.length - 1] & complete) != 0) {
                return at;
            }
        }
        return -1;
    }

    private long[] listPlaces() {
        if (codePoints.length > MAX_SEARCHED_WITH_WILDCARDS) {
            throw SqlState.LIMIT_EXCEEDED.error("a LIKE pattern has a part with _ that is longer than 4096 characters");
        }
        long[] others = new long[(codePoints.length + 63) / 64];
        for (int i = 0; i < codePoints.length; i++) {
            others[i / 64] |= codePoints[i] == ANY ? 1L << i : 0;
        }
        places.put(ANY, others);
        for (int i = 0; i < codePoints.length; i++) {
            places.computeIfAbsent(codePoints[i], codePoint -> others.clone())[i / 64] |= 1L << i;
        }
        return others;
    }
}
