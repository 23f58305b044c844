package org.stoadb.engine.function.regex;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.stoadb.error.StoaException;
import org.stoadb.type.Bytes;

class RegexTest {
    private static final String[] PATTERN_PARTS = {
        "a", "b", "é", ".", "*", "+", "?", "|", "^", "$", "(a|ab)", "(b*)", "(?:a.)?", "()", "[^a]", "[a-c-]", "\\s",
        "\\W", "\\.", "{2}", "{1,2}"
    };
    private static final String[] TEXT_PARTS = {"a", "a", "b", "b", "é", "😀", "\n", "\r", "\013", " ", ".", "-"};

    /** A leading flag group changes nothing, but keeps a pattern from the shortcut. */
    @Test
    void theShortcutAgreesWithRe2() {
        int shortcuts = 0;
        for (int seed = 0; seed < 20_000; seed++) {
            Random random = new Random(seed);
            String pattern = "c?" + word(random, PATTERN_PARTS);
            Regex reference;
            try {
                reference = Regex.of(Bytes.of("(?-i)" + pattern));
            } catch (StoaException invalid) {
                continue;
            }
            shortcuts += Backtracker.of(pattern) == null ? 0 : 1;
            Regex regex = Regex.of(Bytes.of(pattern));
            String text = word(random, TEXT_PARTS);
            assertThat(regex.findAll(text, 99).toArray())
                    .as("seed %d: %s", seed, pattern)
                    .isEqualTo(reference.findAll(text, 99).toArray());
            assertThat(regex.test(text, true)).as("seed %d: %s", seed, pattern).isEqualTo(reference.test(text, true));
        }
        assertThat(shortcuts).isGreaterThan(10_000);
    }

    @Test
    void aPatternThatBacktracksFallsBackToRe2() {
        String pattern = "a*".repeat(30) + "b";
        String text = "a".repeat(2000);

        assertThat(Backtracker.of(pattern).attempt(text, 0, false)).isEqualTo(Backtracker.Outcome.GAVE_UP);
        assertThat(Regex.of(Bytes.of(pattern)).test(text + "cb", false)).isTrue();
    }

    @Test
    void hugePatternsAreRefused() {
        for (String pattern : List.of("((a{1000}){1000}){1000}", "(".repeat(5000) + ")".repeat(5000))) {
            assertThatThrownBy(() -> Regex.of(Bytes.of(pattern))).hasMessageContaining("too large");
        }
    }

    private static String word(Random random, String[] parts) {
        return Stream.generate(() -> parts[random.nextInt(parts.length)])
                .limit(random.nextInt(7))
                .collect(joining());
    }
}
