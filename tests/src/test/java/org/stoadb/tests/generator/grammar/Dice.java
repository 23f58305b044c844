package org.stoadb.tests.generator.grammar;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The source of all chance, which notes the features that the current statement was given. */
final class Dice {
    /** One way to write something, taken in proportion to its weight. */
    record Form<T>(String name, int weight, Supplier<T> writer) {
        Form<T> onlyIf(boolean possible) {
            return possible ? this : new Form<>(name, 0, writer);
        }
    }

    private final Random random;
    private final Coverage coverage;
    private Set<Feature> features = new HashSet<>();

    Dice(long seed, Coverage coverage) {
        this.random = new Random(seed);
        this.coverage = coverage;
    }

    static <T> Form<T> form(String name, int weight, Supplier<T> writer) {
        return new Form<>(name, weight, writer);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    boolean oneIn(int cases) {
        return below(cases) == 0;
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    String oneOf(String... choices) {
        return oneOf(List.of(choices));
    }

    /** At least one of the choices and at most that many, in any order. */
    <T> List<T> someOf(List<T> choices, int most) {
        List<T> shuffled = new ArrayList<>(choices);
        Collections.shuffle(shuffled, random);
        return shuffled.subList(0, between(1, Math.min(most, choices.size())));
    }

    <T> List<T> several(int least, int most, Supplier<T> writer) {
        return Stream.generate(writer).limit(between(least, most)).toList();
    }

    String commaList(int least, int most, Supplier<?> writer) {
        return several(least, most, writer).stream().map(Object::toString).collect(joining(", "));
    }

    @SafeVarargs
    final <T> T among(String subject, Form<T>... forms) {
        int total = 0;
        for (Form<T> form : forms) {
            coverage.expect(new Feature(subject, form.name()));
            total += form.weight();
        }
        int index = 0;
        for (int draw = below(total); draw >= forms[index].weight(); index++) {
            draw -= forms[index].weight();
        }
        reach(subject, forms[index].name());
        return forms[index].writer().get();
    }

    /** One of the words, each of which but the empty one is a feature. */
    String word(String subject, String... words) {
        Arrays.stream(words)
                .filter(word -> !word.isEmpty())
                .forEach(word -> coverage.expect(new Feature(subject, word)));
        String word = oneOf(words);
        if (!word.isEmpty()) {
            reach(subject, word);
        }
        return word;
    }

    /** An optional clause with a space before it, or nothing. */
    String sometimes(int oneIn, String subject, String name, Supplier<String> writer) {
        coverage.expect(new Feature(subject, name));
        if (!oneIn(oneIn)) {
            return "";
        }
        reach(subject, name);
        return " " + writer.get();
    }

    /** Writes until the result is wanted, and forgets the features of the others. */
    <T> T firstThat(Supplier<T> writer, Predicate<T> wanted) {
        Set<Feature> before = Set.copyOf(features);
        T written;
        do {
            features = new HashSet<>(before);
            written = writer.get();
        } while (!wanted.test(written));
        return written;
    }

    void reach(String subject, String name) {
        features.add(new Feature(subject, name));
    }

    Set<Feature> takeFeatures() {
        Set<Feature> taken = features;
        features = new HashSet<>();
        return taken;
    }
}
