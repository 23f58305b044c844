package org.stoadb.storage.encoding;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stoadb.storage.statistics.ChunkStatistics;
import org.stoadb.type.Bytes;
import org.stoadb.type.Form;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.ValueSet;
import org.stoadb.vector.Vector;

/** Whatever is encoded comes back through read, gather and select. Set {@code -Dseed} to try other data. */
class RoundTripTest {
    private static final long SEED = Long.getLong("seed", 1);
    private static final int[] ROW_COUNTS = {0, 1, 2, 63, 64, 129, 1000, 3000, 9000};
    private static final double[] NULL_SHARES = {0, 0, 0.002, 0.3, 0.99, 1};

    private final ChunkEncoder encoder = new ChunkEncoder();
    private final DictionaryBuilder shared = new DictionaryBuilder();

    @ParameterizedTest
    @EnumSource
    void smallChunksComeBack(Shape shape) {
        SplittableRandom random = new SplittableRandom(SEED);
        ColumnEncoding[] columns = {
            new ColumnEncoding(Compression.DEFAULT, null),
            new ColumnEncoding(Compression.DEFAULT, this::share),
            new ColumnEncoding(Compression.DEFAULT, entries -> null),
            new ColumnEncoding(Compression.ZSTD, null)
        };
        for (int rowCount : ROW_COUNTS) {
            for (double nullShare : NULL_SHARES) {
                Vector values = shape.generate(random, rowCount, nullShare);
                check(values, rowCount, columns[random.nextInt(columns.length)], random);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"EXTREME_LONGS", "OUTLIERS", "SHORT_RUNS", "ANY_DOUBLES", "CATEGORIES", "MOSTLY_ZEROS"})
    void theLargestChunksComeBack(Shape shape) {
        SplittableRandom random = new SplittableRandom(SEED);
        Vector values = shape.generate(random, ChunkEncoder.MAX_ROWS, 0.001);
        check(values, ChunkEncoder.MAX_ROWS, new ColumnEncoding(Compression.DEFAULT, null), random);
    }

    @ParameterizedTest
    @EnumSource(names = {"CATEGORIES", "SENTENCES"})
    void codedVectorsComeBack(Shape shape) {
        SplittableRandom random = new SplittableRandom(SEED);
        for (int rowCount : new int[] {10, 5000}) {
            BytesVector flat = (BytesVector) shape.generate(random, 5000, 0);
            int[] codes =
                    IntStream.range(0, 5000).map(row -> add(flat.get(row))).toArray();
            BytesVector coded = new BytesVector();
            Arrays.setAll(coded.resetCoded(shared.snapshot(), rowCount), row -> codes[row]);
            coded.setNull(3);
            check(coded, rowCount, new ColumnEncoding(Compression.DEFAULT, null), random);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 28, 29, 56, 57})
    void everyPackingLoopIsRightAtItsWidths(int width) {
        SplittableRandom random = new SplittableRandom(SEED);
        for (int trial = 0; trial < 5; trial++) {
            Vector values = Vector.ofValues(
                    Form.LONG, random.longs(2000, 0, 1L << width).boxed().toArray());
            check(values, 2000, new ColumnEncoding(Compression.DEFAULT, null), random);
        }
    }

    private int[] share(Dictionary entries) {
        return IntStream.range(0, entries.size()).map(i -> add(entries.get(i))).toArray();
    }

    private int add(Bytes value) {
        return shared.add(value.array(), value.start(), value.length());
    }

    private void check(Vector values, int rowCount, ColumnEncoding column, SplittableRandom random) {
        EncodedChunk chunk = encoder.encode(values, rowCount, column);
        ChunkReader reader = ChunkReader.open(
                ByteBuffer.wrap(chunk.bytes().toArray()), chunk.usesSharedDictionary() ? shared.snapshot() : null);
        Vector all = Vector.of(values.form());
        reader.read(0, rowCount, all);
        assertRows(all, values, IntStream.range(0, rowCount).toArray());
        assertThat(chunk.statistics()).as("seed %d", SEED).isEqualTo(ChunkStatistics.of(all, rowCount));

        Vector target = Vector.of(values.form());
        for (int trial = 0; trial < 12 && rowCount > 0; trial++) {
            int from = random.nextInt(rowCount);
            int count = 1 + random.nextInt(Math.min(rowCount - from, 2048));
            reader.read(from, count, target);
            assertRows(target, values, IntStream.range(from, from + count).toArray());

            int[] rows = random.ints(1 + random.nextInt(trial % 2 == 0 ? count : 20), from, from + count)
                    .sorted()
                    .toArray();
            reader.gather(rows, rows.length, target);
            assertRows(target, values, rows);

            if (values.form() == Form.LONG || reader.dictionary() != null) {
                long[] keys = all instanceof LongVector longs ? longs.values() : ((BytesVector) all).codes();
                checkSelect(reader, all, keys, from, count, randomSet(keys, from, count, random));
            }
        }
    }

    private static void checkSelect(ChunkReader reader, Vector all, long[] keys, int from, int count, ValueSet set) {
        int[] rows = new int[3 + count];
        int end = reader.select(from, count, set, rows, 3);
        assertThat(Arrays.copyOfRange(rows, 3, end))
                .as("seed %d, %s", SEED, set)
                .isEqualTo(IntStream.range(from, from + count)
                        .filter(row -> !all.isNull(row) && set.contains(keys[row]))
                        .toArray());
    }

    private static ValueSet randomSet(long[] keys, int from, int count, SplittableRandom random) {
        long one = keys[from + random.nextInt(count)] + random.nextInt(-1, 2);
        long other = keys[from + random.nextInt(count)] + random.nextInt(-1, 2);
        long low = Math.min(one, Long.MAX_VALUE - 5000);
        return switch (random.nextInt(8)) {
            case 0 -> ValueSet.between(one, other);
            case 1 -> ValueSet.between(Math.min(one, other), Math.max(one, other));
            case 2 -> ValueSet.between(one, one);
            case 3 -> ValueSet.between(Long.MIN_VALUE, random.nextBoolean() ? one : Long.MAX_VALUE);
            case 4 -> ValueSet.between(one, Long.MAX_VALUE);
            default ->
                new ValueSet(low, low + random.nextInt(5000), random.longs(80).toArray());
        };
    }

    private static void assertRows(Vector actual, Vector source, int[] rows) {
        for (int i = 0; i < rows.length; i++) {
            Object expected = exactly(source.value(rows[i]));
            if (expected == null ? !actual.isNull(i) : !expected.equals(exactly(actual.value(i)))) {
                assertThat(exactly(actual.value(i)))
                        .as("seed %d, row %d", SEED, rows[i])
                        .isEqualTo(expected);
            }
        }
    }

    private static Object exactly(Object value) {
        return value instanceof Double number ? (Object) Double.doubleToRawLongBits(number) : value;
    }
}
