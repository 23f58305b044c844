package org.stoadb.engine.function.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.engine.value.Utf8;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;

/**
 * A LIKE pattern, as the pieces between its {@code %} signs. The first must start the text and the last end it. Each
 * other is taken where it first occurs, which is never wrong, so matching does not backtrack.
 */
public final class LikePattern {
    // An escaped % or _ is carried as a byte that UTF-8 never uses.
    static final byte PLAIN_PERCENT = (byte) 0xFE;
    static final byte PLAIN_UNDERSCORE = (byte) 0xFF;

    private final LikePiece first;
    private final LikePiece[] middle;
    private final @Nullable LikePiece last;

    private LikePattern(List<LikePiece> pieces) {
        int count = pieces.size();
        this.first = pieces.get(0);
        this.middle = pieces.subList(1, Math.max(1, count - 1)).toArray(new LikePiece[0]);
        this.last = count > 1 ? pieces.get(count - 1) : null;
    }

    public static LikePattern of(Bytes pattern) {
        List<LikePiece> pieces = new ArrayList<>();
        int from = 0;
        for (int at = 0; at <= pattern.length(); at++) {
            boolean atEnd = at == pattern.length();
            if (atEnd || pattern.at(at) == '%') {
                if (at > from || pieces.isEmpty() || atEnd) {
                    pieces.add(new LikePiece(pattern.slice(from, at)));
                }
                from = at + 1;
            }
        }
        return new LikePattern(pieces);
    }

    /** Resolves a pattern's escapes, for {@link #of}. */
    public static Bytes withEscape(Bytes pattern, Bytes escape, TextBuilder out) {
        int escapeCode = escapeCode(escape);
        boolean escaped = false;
        for (int codePoint : Utf8.codePoints(pattern)) {
            if (escaped && (codePoint == '%' || codePoint == '_')) {
                out.appendByte(codePoint == '%' ? PLAIN_PERCENT : PLAIN_UNDERSCORE);
            } else if (escaped || codePoint != escapeCode) {
                out.appendCodePoint(codePoint);
            }
            escaped = !escaped && codePoint == escapeCode;
        }
        if (escaped) {
            throw SqlState.INVALID_ARGUMENT.error(
                    "the pattern " + Utf8.quote(pattern) + " ends with its escape character");
        }
        return out.toBytes();
    }

    /** The code point of an ESCAPE clause, or -1 if it is empty. */
    public static int escapeCode(Bytes escape) {
        if (Utf8.length(escape) > 1) {
            throw SqlState.INVALID_ARGUMENT.error("the escape " + Utf8.quote(escape) + " must be one character");
        }
        return escape.length() == 0 ? -1 : Utf8.codePointAt(escape, 0);
    }

    /** Lowers the case of a pattern whose escapes are resolved. */
    public static Bytes inLowerCase(Bytes pattern, TextBuilder out) {
        int from = 0;
        for (int at = 0; at < pattern.length(); at++) {
            if (pattern.at(at) == PLAIN_PERCENT || pattern.at(at) == PLAIN_UNDERSCORE) {
                TextEdits.lower(pattern.slice(from, at), out);
                out.appendByte(pattern.at(at));
                from = at + 1;
            }
        }
        return TextEdits.lower(pattern.slice(from, pattern.length()), out);
    }

    boolean matches(Bytes text) {
        int at = first.matchAt(text, 0);
        if (last == null) {
            return at == text.length();
        }
        for (int i = 0; i < middle.length && at >= 0; i++) {
            at = middle[i].findEnd(text, at);
        }
        return at >= 0 && last.ends(text, at);
    }

    /** The runs of bytes that must occur somewhere inside. */
    List<Needle> requiredNeedles() {
        return Arrays.stream(middle)
                .map(LikePiece::needle)
                .filter(Objects::nonNull)
                .toList();
    }
}
