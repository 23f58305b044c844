package org.stoadb.engine.sort;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.key.KeyShape;
import org.stoadb.engine.memory.MemoryBudget;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Runs;
import org.stoadb.error.StoaException;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.Vector;

class SortTest {
    static LongStream seeds() {
        return LongStream.range(0, 120);
    }

    /** Rows of random keys and then their own number, which shows whether ties kept their order. */
    private static final class Sample {
        final Random random;
        final List<DataType> types = new ArrayList<>();
        final List<SortKey> keys = new ArrayList<>();
        final List<List<Object>> rows = new ArrayList<>();

        Sample(long seed) {
            random = new Random(seed);
            IntStream.range(0, random.nextInt(random.nextBoolean() ? 40 : 6000))
                    .forEach(row -> rows.add(new ArrayList<>()));
            for (int keyCount = 1 + random.nextInt(3); keys.size() < keyCount; ) {
                KeyShape shape = KeyShape.any(random);
                int distinctCount = 1 << random.nextInt(13);
                boolean withNulls = random.nextBoolean();
                rows.forEach(row -> row.add(shape.draw(random, distinctCount, withNulls)));
                keys.add(new SortKey(types.size(), random.nextBoolean(), random.nextBoolean()));
                types.add(shape.type);
            }
            types.add(DataType.BIGINT);
            for (int row = 0; row < rows.size(); row++) {
                rows.get(row).add((long) row);
            }
        }

        Plan plan() {
            return Runs.planOf(types, rows);
        }

        List<List<Object>> run(Plan plan) {
            return Runs.rowsOf(
                    plan,
                    Runs.context(1 + random.nextInt(4), List.of(3, 20, 2048).get(random.nextInt(3))));
        }

        List<List<Object>> sorted() {
            return rows.stream().sorted(comparator(keys)).toList();
        }
    }

    private static Comparator<List<Object>> comparator(List<SortKey> keys) {
        return keys.stream()
                .map(SortTest::comparator)
                .reduce(Comparator::thenComparing)
                .orElseThrow();
    }

    @SuppressWarnings("unchecked")
    private static Comparator<List<Object>> comparator(SortKey key) {
        Comparator<Object> natural = (left, right) -> ((Comparable<Object>) left).compareTo(right);
        Comparator<Object> values = key.descending() ? natural.reversed() : natural;
        return Comparator.comparing(
                row -> row.get(key.column()),
                key.nullsFirst() ? Comparator.nullsFirst(values) : Comparator.nullsLast(values));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void sortsAsAStableComparisonSortDoes(long seed) {
        Sample sample = new Sample(seed);
        assertThat(sample.run(new Sort(sample.plan(), sample.keys)))
                .as("seed %d", seed)
                .isEqualTo(sample.sorted());
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void slicesAreThoseOfTheWholeList(long seed) {
        Sample sample = new Sample(seed);
        int limit = sample.random.nextInt(1 << sample.random.nextInt(12));
        int offset = sample.random.nextInt(1 << sample.random.nextInt(8));
        Slice slice = new Slice(Literal.of(limit), Literal.of(offset));
        assertThat(sample.run(new TopN(sample.plan(), sample.keys, slice)))
                .as("seed %d", seed)
                .isEqualTo(sample.sorted().stream().skip(offset).limit(limit).toList());
        assertThat(sample.run(new Limit(sample.plan(), slice)))
                .as("seed %d", seed)
                .isEqualTo(sample.rows.stream().skip(offset).limit(limit).toList());
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void pruningKeepsTheBestOfEachGroup(long seed) {
        Sample sample = new Sample(seed);
        int places = 1 + sample.random.nextInt(5);
        List<SortKey> order = sample.keys.subList(sample.keys.size() == 1 ? 0 : 1, sample.keys.size());
        Comparator<List<Object>> byGroup = comparator(sample.keys.subList(0, 1));
        List<List<Object>> sorted = sample.sorted();
        List<List<Object>> best = IntStream.range(0, sorted.size())
                .filter(i -> i < places || byGroup.compare(sorted.get(i - places), sorted.get(i)) != 0)
                .mapToObj(sorted::get)
                .toList();
        assertThat(new HashSet<>(sample.run(new GroupTopN(sample.plan(), List.of(0), order, places))).containsAll(best))
                .as("seed %d", seed)
                .isTrue();
    }

    @Test
    void ordersTextThatDiffersOnlyInTrailingZerosOrHighBytes() {
        List<Bytes> sorted = new ArrayList<>();
        for (int length = 0; length < 24; length++) {
            sorted.add(Bytes.of(new byte[length]));
        }
        sorted.addAll(List.of(Bytes.of(new byte[] {127}), Bytes.of(new byte[] {-128}), Bytes.of(new byte[] {-1, 0})));
        int count = sorted.size();
        Vector reversed = Vector.ofValues(
                Form.BYTES,
                IntStream.range(0, count)
                        .mapToObj(i -> sorted.get(count - 1 - i))
                        .toArray());
        int[] order = new RowSorter(List.of(SortKey.ascending(0))).sort(Batch.of(count, reversed));
        assertThat(Arrays.stream(order, 0, count).mapToObj(reversed::value)).containsExactlyElementsOf(sorted);
    }

    @Test
    void ordersCodedTextTheSameBeforeAndAfterItsDictionaryIsRanked() {
        Dictionary dictionary = new Dictionary(Bytes.of("pearfigapple").array(), new int[] {0, 4, 7, 12}, 3);
        BytesVector text = new BytesVector();
        System.arraycopy(new long[] {1, 0, 2, 1}, 0, text.resetCoded(dictionary, 4), 0, 4);
        try (QueryContext context = Runs.context(1, 2048)) {
            RowSorter sorter = new RowSorter(List.of(SortKey.ascending(0)), context);
            for (int round = 0; round < 3; round++) {
                assertThat(sorter.sort(Batch.of(4, text))).startsWith(2, 0, 3, 1);
            }
        }
    }

    @Test
    void aSortFailsCleanlyOnABudgetThatATopNFitsIn() {
        List<List<Object>> rows =
                LongStream.range(0, 100_000).mapToObj(n -> List.<Object>of(-n)).toList();
        Plan input = Runs.planOf(List.of(DataType.BIGINT), rows);
        List<SortKey> keys = List.of(SortKey.ascending(0));
        MemoryBudget budget = new MemoryBudget(300_000);
        assertThatThrownBy(() -> Runs.rowsOf(new Sort(input, keys), Runs.context(2, 512, budget)))
                .isInstanceOf(StoaException.class)
                .hasMessageContaining("memory_limit");
        assertThat(budget.usedBytes()).isZero();
        assertThat(Runs.rowsOf(new TopN(input, keys, new Slice(Literal.of(1), null)), Runs.context(2, 512, budget)))
                .containsExactly(List.of(-99_999L));
    }

    @Test
    void refusesANegativeLimit() {
        Plan plan = new Limit(Runs.planOf(List.of(), List.of()), new Slice(Literal.of(-1), null));
        assertThatThrownBy(() -> Runs.rowsOf(plan, Runs.context(1, 3))).hasMessageContaining("LIMIT is -1");
    }
}
