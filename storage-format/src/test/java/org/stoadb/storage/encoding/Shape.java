package org.stoadb.storage.encoding;

import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stoadb.type.Bytes;
import org.stoadb.type.Form;
import org.stoadb.type.Int128;
import org.stoadb.vector.Vector;

/** Kinds of random column that between them reach every encoding. */
enum Shape {
    CONSTANT(Form.LONG, random -> repeated(random.nextLong())),
    ANY_WIDTH(Form.LONG, random -> packed(random, random.nextInt(1, 65), 1)),
    NARROW(Form.LONG, random -> packed(random, random.nextInt(1, 16), 1)),
    MULTIPLES(Form.LONG, random -> packed(random, random.nextInt(1, 20), random.nextLong(2, 1L << 40))),
    WIDE_MULTIPLES(Form.LONG, random -> packed(random, random.nextInt(55, 61), 3)),
    EXTREME_LONGS(Form.LONG, random -> oneOf(random, Long.MIN_VALUE, Long.MAX_VALUE, 0L, -1L, Long.MAX_VALUE - 1)),
    SEQUENCE(Form.LONG, random -> row -> Long.MAX_VALUE - 3_000_000 + 7L * row),
    ASCENDING(Form.LONG, random -> walk(random, 1, 0, 1L << random.nextInt(2, 44))),
    CLUSTERED(Form.LONG, random -> walk(random, 1, -1000, 1001)),
    SHORT_RUNS(Form.LONG, random -> walk(random, 4, 1, 8)),
    LONG_RUNS(Form.LONG, random -> walk(random, 300, -(1L << 40), 1L << 40)),
    OUTLIERS(Form.LONG, random -> row -> random.nextInt(2000) == 0 ? random.nextLong() : random.nextLong(70_000)),
    FEW_LONGS(
            Form.LONG,
            random -> oneOf(random, random.longs(40, 0, 1 << 18).boxed().toArray())),

    PRICES(Form.DOUBLE, random -> row -> random.nextInt(-100_000, 100_000) / 100.0),
    PRICES_AND_OTHERS(
            Form.DOUBLE, random -> row -> random.nextInt(50) == 0 ? random.nextDouble() : random.nextInt(999) / 10.0),
    DECIMAL_FLOATS(Form.DOUBLE, random -> row -> (double) (float) (random.nextInt(10_000) / 10.0)),
    FLOATS(Form.DOUBLE, random -> row -> (double) (float) random.nextGaussian()),
    ANY_DOUBLES(Form.DOUBLE, random -> row -> Double.longBitsToDouble(random.nextLong())),
    EXTREME_DOUBLES(
            Form.DOUBLE,
            random -> oneOf(random, 0.0, -0.0, Double.NaN, Double.NEGATIVE_INFINITY, Double.MAX_VALUE, 4.9e-324, 1.5)),

    NARROW_INT128(Form.INT128, random -> row -> Int128.of(random.nextLong(-1000, 1000))),
    WIDE_INT128(Form.INT128, random -> row -> new Int128(random.nextLong(), random.nextLong())),
    EXTREME_INT128(
            Form.INT128,
            random -> oneOf(random, new Int128(Long.MIN_VALUE, 0), new Int128(Long.MAX_VALUE, -1), Int128.of(-1))),

    EMPTY_TEXT(Form.BYTES, random -> repeated(Bytes.EMPTY)),
    CATEGORIES(Form.BYTES, random -> row -> Bytes.of("é".repeat(random.nextInt(20)) + random.nextInt(9))),
    SENTENCES(Form.BYTES, random -> row -> Bytes.of(sentence(random, random.nextInt(4, 12)))),
    IDS(Form.BYTES, random -> row -> Bytes.of(new UUID(random.nextLong(), random.nextLong()).toString())),
    BINARY(Form.BYTES, random -> row -> binary(random, random.nextInt(30), 256)),
    MOSTLY_ZEROS(Form.BYTES, random -> row -> binary(random, random.nextInt(60), 2)),
    TEMPLATES(Form.BYTES, random -> {
        String template = sentence(random, 60);
        return row -> Bytes.of(template + row);
    }),
    FEW_LONG_TEXTS(
            Form.BYTES, random -> row -> Bytes.of(random.nextInt(900) == 0 ? sentence(random, 9000) : "#" + row));

    private static final String[] WORDS = ("the a of column stoa porch marble quietly walks between painted northern "
                    + "philosophers and über 柱廊 market beneath talk long shaded")
            .split(" ", -1);

    final Form form;

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    private final Function<SplittableRandom, IntFunction<Object>> generator;

    Shape(Form form, Function<SplittableRandom, IntFunction<Object>> generator) {
        this.form = form;
        this.generator = generator;
    }

    /** Rows that are NULL keep a value underneath, as they may in a query. */
    Vector generate(SplittableRandom random, int rowCount, double nullShare) {
        IntFunction<Object> values = generator.apply(random);
        Vector vector = Vector.of(form);
        vector.reset(rowCount);
        for (int row = 0; row < rowCount; row++) {
            vector.setValue(row, values.apply(row));
            if (random.nextDouble() < nullShare) {
                vector.writableNulls()[row] = true;
            }
        }
        return vector;
    }

    private static IntFunction<Object> repeated(Object value) {
        return row -> value;
    }

    private static IntFunction<Object> oneOf(SplittableRandom random, Object... values) {
        return row -> values[random.nextInt(values.length)];
    }

    private static IntFunction<Object> packed(SplittableRandom random, int width, long scale) {
        long base = random.nextBoolean() ? Long.MIN_VALUE : random.nextLong() >> 2;
        return row -> base + (random.nextLong() >>> -width) * scale;
    }

    private static IntFunction<Object> walk(SplittableRandom random, int meanRun, long leastStep, long stepBound) {
        long[] value = {random.nextLong() >> 8};
        return row -> value[0] += random.nextInt(meanRun) == 0 ? random.nextLong(leastStep, stepBound) : 0;
    }

    private static String sentence(SplittableRandom random, int wordCount) {
        return Stream.generate(() -> WORDS[random.nextInt(WORDS.length)])
                .limit(wordCount)
                .collect(Collectors.joining(" "));
    }

    private static Bytes binary(SplittableRandom random, int length, int alphabet) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) -random.nextInt(alphabet);
        }
        return Bytes.of(bytes);
    }
}
