package org.stoadb.engine.aggregate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.stoadb.type.DataType.BIGINT;
import static org.stoadb.type.DataType.BOOLEAN;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.stoadb.engine.aggregate.function.AggregateFunctions;
import org.stoadb.engine.key.KeyShape;
import org.stoadb.engine.memory.MemoryBudget;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.Runs;
import org.stoadb.type.DataType;
import org.stoadb.type.Int128;

class AggregateTest {
    private static final int VALUE = 0;
    private static final int FILTER = 1;
    private static final int FIRST_KEY = 2;

    @Test
    void agreesWithAMapOfLists() {
        for (int seed = 0; seed < 500; seed++) {
            Random random = new Random(seed);
            List<KeyShape> shapes = Stream.generate(() -> KeyShape.any(random))
                    .limit(random.nextInt(4))
                    .toList();
            List<DataType> types = Stream.concat(
                            Stream.of(BIGINT, BOOLEAN), shapes.stream().map(shape -> shape.type))
                    .toList();
            List<List<Object>> rows = rows(shapes, random);
            List<AggregateCall> calls = Stream.generate(() -> call(random))
                    .limit(1 + random.nextInt(3))
                    .toList();
            Plan plan = new Aggregate(
                    Runs.planOf(types, rows),
                    IntStream.range(FIRST_KEY, types.size()).boxed().toList(),
                    calls);

            List<List<Object>> actual =
                    Runs.rowsOf(plan, Runs.context(1 + random.nextInt(3), random.nextBoolean() ? 3 : 2048));

            assertThat(Runs.unordered(actual))
                    .as("seed %d", seed)
                    .isEqualTo(Runs.unordered(grouped(rows, shapes.size(), calls)));
        }
    }

    @ParameterizedTest
    @EnumSource
    void spillsWhatDoesNotFit(KeyShape shape) {
        Random random = new Random(1);
        List<List<Object>> rows = Stream.generate(() -> Arrays.asList(
                        KeyShape.DENSE.draw(random, 9, true), (Object) 1L, shape.draw(random, 60_000, true)))
                .limit(80_000)
                .toList();
        List<AggregateCall> sum = List.of(AggregateCall.of(AggregateFunctions.resolve("sum", List.of(BIGINT)), VALUE));
        Plan plan = new Aggregate(Runs.planOf(List.of(BIGINT, BOOLEAN, shape.type), rows), List.of(FIRST_KEY), sum);
        MemoryBudget budget = new MemoryBudget(600_000);

        assertThat(Runs.unordered(Runs.rowsOf(plan, Runs.context(2, 256, budget))))
                .isEqualTo(Runs.unordered(grouped(rows, 1, sum)));
        assertThat(budget.usedBytes()).isZero();
    }

    @Test
    void refusesASumOfMoreThan38Digits() {
        DataType widest = DataType.decimal(38, 0);
        Plan rows = Runs.planOf(
                List.of(widest), Collections.nCopies(2, List.of(Int128.of(new BigInteger("6" + "0".repeat(37))))));
        AggregateCall sum = AggregateCall.of(AggregateFunctions.resolve("sum", List.of(widest)), 0);

        assertThatThrownBy(() -> Runs.rowsOf(new Aggregate(rows, List.of(), List.of(sum)), Runs.context(1, 2048)))
                .hasMessageContaining("overflow");
    }

    @Test
    void failsCleanlyOverTheMemoryLimit() {
        MemoryBudget budget = new MemoryBudget(10_000);
        Plan rows = Runs.planOf(
                List.of(BIGINT),
                LongStream.range(0, 50_000).mapToObj(List::<Object>of).toList());

        assertThatThrownBy(() -> Runs.rowsOf(new Aggregate(rows, List.of(0), List.of()), Runs.context(2, 2048, budget)))
                .hasMessageContaining("a grouping needs more than the memory limit");
        assertThat(budget.usedBytes()).isZero();
    }

    private static AggregateCall call(Random random) {
        String name = List.of("count", "sum", "min", "max").get(random.nextInt(4));
        int filter = random.nextInt(3) == 0 ? FILTER : AggregateCall.NO_FILTER;
        return new AggregateCall(
                AggregateFunctions.resolve(name, List.of(BIGINT)), List.of(VALUE), random.nextInt(4) == 0, filter);
    }

    private static List<List<Object>> rows(List<KeyShape> shapes, Random random) {
        int rowCount = random.nextInt(1 << random.nextInt(14));
        int distinctCount = 1 << random.nextInt(13);
        int firstNullRow = random.nextInt(2 * rowCount + 1);
        KeyShape values = random.nextBoolean() ? KeyShape.DENSE : KeyShape.FULL_RANGE;
        List<List<Object>> rows = new ArrayList<>();
        for (int i = 0; i < rowCount; i++) {
            boolean withNulls = i >= firstNullRow;
            int keysSoFar = Math.min(distinctCount, i + 1);
            List<Object> row = new ArrayList<>();
            row.add(values.draw(random, 20, withNulls));
            row.add(withNulls && random.nextInt(9) == 0 ? null : (long) random.nextInt(2));
            shapes.forEach(shape -> row.add(shape.draw(random, keysSoFar, withNulls)));
            rows.add(row);
        }
        return rows;
    }

    private static List<List<Object>> grouped(List<List<Object>> rows, int keyCount, List<AggregateCall> calls) {
        Map<List<Object>, List<List<Object>>> groups = new HashMap<>();
        if (keyCount == 0) {
            groups.put(List.of(), new ArrayList<>());
        }
        rows.forEach(row -> groups.computeIfAbsent(row.subList(FIRST_KEY, row.size()), key -> new ArrayList<>())
                .add(row));
        List<List<Object>> result = new ArrayList<>();
        groups.forEach((key, members) ->
                result.add(Stream.concat(key.stream(), calls.stream().map(call -> resultOf(call, members)))
                        .toList()));
        return result;
    }

    private static Object resultOf(AggregateCall call, List<List<Object>> rows) {
        Stream<Long> all = rows.stream()
                .filter(row -> call.filter() == AggregateCall.NO_FILTER || Objects.equals(row.get(FILTER), 1L))
                .map(row -> (Long) row.get(VALUE))
                .filter(Objects::nonNull);
        Stream<Long> values = call.distinct() ? all.distinct() : all;
        return switch (call.function().name()) {
            case "count" -> values.count();
            case "sum" ->
                values.map(BigInteger::valueOf).reduce(BigInteger::add).orElse(null);
            case "min" -> values.min(Long::compare).orElse(null);
            default -> values.max(Long::compare).orElse(null);
        };
    }
}
