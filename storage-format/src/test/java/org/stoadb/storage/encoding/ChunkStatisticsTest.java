package org.stoadb.storage.encoding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.stoadb.storage.statistics.ChunkStatistics;
import org.stoadb.type.Bytes;
import org.stoadb.type.Form;
import org.stoadb.vector.Vector;

class ChunkStatisticsTest {
    private static final long SEED = Long.getLong("seed", 1);
    private static final int ROWS = 3000;

    @ParameterizedTest
    @EnumSource
    void agreeWithSortingTheValues(Shape shape) {
        for (double nullShare : List.of(0.0, 0.2)) {
            Vector values = shape.generate(new SplittableRandom(SEED), ROWS, nullShare);
            TreeSet<Integer> sorted = new TreeSet<>((left, right) -> values.compare(left, values, right));
            IntStream.range(0, ROWS).filter(row -> !values.isNull(row)).forEach(sorted::add);
            ChunkStatistics statistics = ChunkStatistics.of(values, ROWS);

            Vector bounds = Vector.ofValues(shape.form, statistics.min(), statistics.max());
            int slack = shape.form == Form.BYTES ? Integer.MAX_VALUE : 0;
            assertThat(values.compare(sorted.first(), bounds, 0))
                    .as("seed %d", SEED)
                    .isBetween(0, slack);
            assertThat(bounds.compare(1, values, sorted.last())).isBetween(0, slack);
            assertThat(statistics.nullCount())
                    .isEqualTo(IntStream.range(0, ROWS).filter(values::isNull).count());
            assertThat(statistics.ascending())
                    .isEqualTo(nullShare == 0
                            && IntStream.range(1, ROWS).allMatch(row -> values.compare(row - 1, values, row) <= 0));
            assertThat(statistics.distinctCount()).isCloseTo(sorted.size(), within(1L + sorted.size() / 7));
        }
    }

    @ParameterizedTest
    @EnumSource
    void survivePartingAndStoring(Shape shape) {
        Vector values = shape.generate(new SplittableRandom(SEED), ROWS, 0);
        Vector rest = Vector.of(shape.form);
        rest.slice(values, 1000, ROWS - 1000);
        ChunkStatistics merged = ChunkStatistics.EMPTY
                .merge(ChunkStatistics.of(values, 1000))
                .merge(ChunkStatistics.of(rest, ROWS - 1000));
        ChunkStatistics whole = ChunkStatistics.of(values, ROWS);

        assertThat(List.of(merged.rowCount(), merged.min(), merged.max(), merged.distinct()))
                .as("seed %d", SEED)
                .isEqualTo(List.of(whole.rowCount(), whole.min(), whole.max(), whole.distinct()));
        assertThat(ChunkStatistics.fromBytes(merged.toBytes())).isEqualTo(merged);
    }

    @Test
    void chunksAscendTogetherOnlyIfEachStartsWhereTheLastEnded() {
        assertThat(of(1L, 2L).merge(of(2L, 3L)).ascending()).isTrue();
        assertThat(of(1L, 3L).merge(of(2L, 4L)).ascending()).isFalse();
        assertThat(of(1L, 2L).merge(ChunkStatistics.ofNulls(1)).ascending()).isFalse();
    }

    @Test
    void onlyLongTextIsShortened() {
        Vector text = Vector.ofValues(Form.BYTES, Bytes.of("b"), Bytes.of("a".repeat(64)), Bytes.of("c".repeat(65)));
        ChunkStatistics statistics = ChunkStatistics.of(text, 3);
        assertThat(statistics.min()).isEqualTo(Bytes.of("a".repeat(64)));
        assertThat(statistics.max()).isEqualTo(Bytes.of("c".repeat(63) + "d"));
    }

    private static ChunkStatistics of(Object... longs) {
        return ChunkStatistics.of(Vector.ofValues(Form.LONG, longs), longs.length);
    }
}
