package org.stoadb.engine.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stoadb.engine.batch.Batch;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;
import org.stoadb.vector.LongVector;

class ResultStreamTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void givesTheRowsOfEveryStageInOrder(int threads) {
        try (QueryContext context = Runs.context(threads, 7)) {
            Pipeline twice = numbers(50_000, context, row -> {}).then(numbers(50_000, context, row -> {}));

            assertThat(Runs.rowsOf(new ResultStream(twice, context), 1))
                    .isEqualTo(LongStream.range(0, 100_000)
                            .mapToObj(row -> List.of(row % 50_000))
                            .toList());
        }
    }

    @Test
    void stopsReadingWhenClosed() {
        AtomicInteger batchesRead = new AtomicInteger();
        try (QueryContext context = Runs.context(4, Batch.MAX_ROWS)) {
            ResultStream stream =
                    new ResultStream(numbers(1 << 30, context, row -> batchesRead.incrementAndGet()), context);
            for (int i = 0; i < 2_000; i++) {
                assertThat(stream.next()).isNotNull();
            }
        }
        assertThat(batchesRead).hasValueBetween(2_000, 10_000);
    }

    @Test
    void reportsAFailureOnlyAfterTheRowsBeforeIt() {
        try (QueryContext context = Runs.context(4, 10)) {
            IntConsumer failLate = row -> {
                if (row >= 200_000) {
                    throw SqlState.DIVISION_BY_ZERO.error("row " + row);
                }
            };
            ResultStream stream = new ResultStream(numbers(300_000, context, failLate), context);
            for (int rows = 0; rows < 200_000; ) {
                rows += stream.next().rowCount();
            }

            assertThatThrownBy(stream::next).hasMessage("row 200000");
        }
    }

    @Test
    void cancellingFailsTheNextRead() {
        try (QueryContext context = Runs.context(2, 10)) {
            ResultStream stream = new ResultStream(numbers(1 << 30, context, row -> {}), context);
            assertThat(stream.next()).isNotNull();
            context.cancel("enough");

            assertThatThrownBy(stream::next).hasMessage("enough");
        }
    }

    private static Pipeline numbers(int rowCount, QueryContext context, IntConsumer beforeBatch) {
        return Ranges.of(List.of(DataType.BIGINT), rowCount, context, () -> {
            LongVector values = new LongVector();
            return (from, count) -> {
                beforeBatch.accept(from);
                values.reset(count);
                for (int i = 0; i < count; i++) {
                    values.values()[i] = (long) from + i;
                }
                return Batch.of(count, values);
            };
        });
    }
}
