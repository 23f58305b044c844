package org.stoadb.engine.function.text;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.value.Utf8;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;

/** How alike two texts are, by their code points. */
public final class Similarity {
    private static final String COUNT = "VARCHAR, VARCHAR -> BIGINT";
    private static final String SCORE = "VARCHAR, VARCHAR -> DOUBLE";
    private static final String SOUNDEX_CODES = "01230120022455012623010202";

    /** Work grows with the product of the lengths, so it is refused past this. */
    private static final long MAX_PAIRS = 1L << 28;

    private Similarity() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Text similarity", Similarity.class);
        section.define(
                        "levenshtein(a, b)",
                        "The fewest insertions, deletions and replacements between them. The product of their lengths may be up to 2^28.",
                        "editdist3")
                .partial(COUNT, "levenshtein")
                .example("levenshtein('kitten', 'sitting')", "3");
        section.define("hamming(a, b)", "At how many places two texts of one length differ.", "mismatches")
                .partial(COUNT, "hamming")
                .example("hamming('duck', 'luck')", "1");
        section.define("jaccard(a, b)", "The share of their distinct characters that both have.")
                .total(SCORE, "jaccard")
                .example("jaccard('duck', 'luck')", "0.6");
        section.define("jaro_similarity(a, b)", "Jaro's score, from 0 to 1.")
                .partial(SCORE, "jaro")
                .example("round(jaro_similarity('martha', 'marhta'), 3)", "0.944");
        section.define("jaro_winkler_similarity(a, b)", "Jaro's score, raised for a common start.")
                .partial(SCORE, "jaroWinkler")
                .example("round(jaro_winkler_similarity('martha', 'marhta'), 3)", "0.961");
        section.define("soundex(text)", "The American Soundex code of its English letters.")
                .total("VARCHAR -> VARCHAR", "soundex")
                .example("soundex('Robert')", "R163");
        section.define("difference(a, b)", "At how many of their four places the Soundex codes agree.")
                .total("VARCHAR, VARCHAR -> INTEGER", "difference")
                .example("difference('Robert', 'Rupert')", "4");
    }

    public static long levenshtein(Bytes left, Bytes right) {
        checkSize(left, right);
        int[] across = Utf8.codePoints(right);
        int[] costs = IntStream.rangeClosed(0, across.length).toArray();
        for (int codePoint : Utf8.codePoints(left)) {
            int diagonal = costs[0]++;
            for (int i = 0; i < across.length; i++) {
                int replacing = diagonal + (codePoint == across[i] ? 0 : 1);
                diagonal = costs[i + 1];
                costs[i + 1] = Math.min(replacing, Math.min(costs[i], diagonal) + 1);
            }
        }
        return costs[across.length];
    }

    public static long hamming(Bytes left, Bytes right) {
        int[] first = Utf8.codePoints(left);
        int[] second = Utf8.codePoints(right);
        if (first.length != second.length) {
            throw SqlState.INVALID_ARGUMENT.error(
                    "hamming needs texts of one length, not " + Utf8.quote(left) + " and " + Utf8.quote(right));
        }
        return IntStream.range(0, first.length)
                .filter(i -> first[i] != second[i])
                .count();
    }

    public static @Nullable Double jaccard(Bytes left, Bytes right) {
        BitSet both = TextSlices.Characters.of(left).codePoints();
        BitSet other = TextSlices.Characters.of(right).codePoints();
        int total = both.cardinality() + other.cardinality();
        both.and(other);
        return total == 0 ? null : (double) both.cardinality() / (total - both.cardinality());
    }

    public static double jaro(Bytes left, Bytes right) {
        checkSize(left, right);
        int[] first = Utf8.codePoints(left);
        int[] second = Utf8.codePoints(right);
        int reach = Math.max(0, Math.max(first.length, second.length) / 2 - 1);
        BitSet taken = new BitSet();
        int[] matches = new int[first.length];
        int count = 0;
        for (int i = 0; i < first.length; i++) {
            for (int j = Math.max(0, i - reach); j <= i + reach && j < second.length; j++) {
                if (first[i] == second[j] && !taken.get(j)) {
                    taken.set(j);
                    matches[count++] = first[i];
                    break;
                }
            }
        }
        int misplaced = 0;
        for (int i = 0, j = taken.nextSetBit(0); i < count; i++, j = taken.nextSetBit(j + 1)) {
            misplaced += matches[i] == second[j] ? 0 : 1;
        }
        int inOrder = count - misplaced / 2;
        return count == 0
                ? 0
                : ((double) count / first.length + (double) count / second.length + (double) inOrder / count) / 3;
    }

    public static double jaroWinkler(Bytes left, Bytes right) {
        double score = jaro(left, right);
        int[] start = Utf8.codePoints(Utf8.prefix(left, 4));
        int differsAt = Arrays.mismatch(start, Utf8.codePoints(Utf8.prefix(right, 4)));
        return score > 0.7 ? score + (differsAt < 0 ? start.length : differsAt) * 0.1 * (1 - score) : score;
    }

    public static Bytes soundex(Bytes text) {
        StringBuilder code = new StringBuilder();
        char previous = '0';
        for (int at = 0; at < text.length() && code.length() < 4; at++) {
            int letter = text.at(at) & ~0x20;
            if (letter >= 'A' && letter <= 'Z') {
                char sound = SOUNDEX_CODES.charAt(letter - 'A');
                if (code.isEmpty() || (sound != '0' && sound != previous)) {
                    code.append(code.isEmpty() ? (char) letter : sound);
                }
                previous = letter == 'H' || letter == 'W' ? previous : sound;
            }
        }
        return Bytes.of(code.isEmpty() ? "" : code + "0".repeat(4 - code.length()));
    }

    public static long difference(Bytes left, Bytes right) {
        Bytes first = soundex(left);
        Bytes second = soundex(right);
        return first.length() == 0 || second.length() == 0 ? 0 : 4 - hamming(first, second);
    }

    private static void checkSize(Bytes left, Bytes right) {
        if ((long) Utf8.length(left) * Utf8.length(right) > MAX_PAIRS) {
            throw SqlState.LIMIT_EXCEEDED.error(
                    "the texts are too long to compare: their lengths multiply to more than 2^28");
        }
    }
}
