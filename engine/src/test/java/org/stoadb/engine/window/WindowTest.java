package org.stoadb.engine.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.stoadb.type.DataType.BIGINT;
import static org.stoadb.type.DataType.INTEGER;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.pipeline.Runs;
import org.stoadb.engine.sort.SortKey;
import org.stoadb.engine.window.Frame.Bound;
import org.stoadb.engine.window.Frame.Exclusion;
import org.stoadb.engine.window.Frame.Kind;
import org.stoadb.engine.window.Frame.Unit;
import org.stoadb.type.DataType;

/** Each way of computing over frames agrees with testing every row of the partition for whether it is in the frame. */
class WindowTest {
    private record Row(long id, long partition, long key, Long value) {}

    /** A function, and its result for the values of a frame that are not NULL, of which there is at least one. */
    private record Case(String name, boolean distinct, Function<List<Long>, Long> result, Expression... more) {
        WindowCall over(Frame frame) {
            List<Expression> arguments = new ArrayList<>(List.of(new Column(3, INTEGER)));
            arguments.addAll(List.of(more));
            DataType type = name.equals("sum") || name.equals("count") ? BIGINT : INTEGER;
            return new WindowCall(name, arguments, type, distinct, null, true, frame);
        }

        Long expected(List<Long> values) {
            return values.isEmpty() ? (name.equals("count") ? Long.valueOf(0) : null) : result.apply(values);
        }
    }

    private static final List<Case> CASES = List.of(
            new Case("sum", false, values -> values.stream().reduce(0L, Long::sum)),
            new Case("sum", true, values -> values.stream().distinct().reduce(0L, Long::sum)),
            new Case("count", true, values -> values.stream().distinct().count()),
            new Case("min", false, Collections::min),
            new Case("last", false, values -> values.get(values.size() - 1)),
            new Case("nth_value", false, values -> values.size() < 2 ? null : values.get(1), Literal.of(2)),
            new Case(
                    "quantile_disc",
                    false,
                    values -> values.stream().sorted().toList().get((values.size() - 1) / 2),
                    new Literal(0.5, DataType.DOUBLE)));

    static LongStream seeds() {
        return LongStream.range(0, 200);
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void framesHoldTheRowsWithinTheirBounds(long seed) {
        Random random = new Random(seed);
        List<Row> rows = LongStream.range(0, random.nextInt(200))
                .mapToObj(id -> new Row(
                        id,
                        random.nextInt(4) == 0 ? random.nextInt(5) : 0,
                        random.nextInt(30),
                        random.nextInt(6) == 0 ? null : Long.valueOf(random.nextInt(20))))
                .toList();
        Frame frame = new Frame(
                List.of(Unit.values()).get(random.nextInt(3)),
                bound(List.of(Kind.values()).get(random.nextInt(4)), random),
                bound(List.of(Kind.values()).get(1 + random.nextInt(4)), random),
                random.nextBoolean()
                        ? Exclusion.NO_OTHERS
                        : List.of(Exclusion.values()).get(random.nextInt(4)));
        Window window = new Window(
                Runs.planOf(
                        Collections.nCopies(4, INTEGER),
                        rows.stream()
                                .map(row -> Arrays.<Object>asList(row.id, row.partition, row.key, row.value))
                                .toList()),
                List.of(1),
                List.of(SortKey.ascending(2)),
                CASES.stream().map(function -> function.over(frame)).toList());

        List<List<Object>> results = Runs.rowsOf(window, Runs.context(1 + random.nextInt(4), 1 << random.nextInt(6)));
        assertThat(results.stream().map(result -> result.get(0)))
                .hasSameSizeAs(rows)
                .doesNotHaveDuplicates();
        for (List<Object> result : results) {
            List<Long> values = valuesInFrame(rows, rows.get(((Long) result.get(0)).intValue()), frame);
            assertThat(result.subList(4, result.size()))
                    .as("seed %d: row %s over %s", seed, result.get(0), frame)
                    .isEqualTo(CASES.stream()
                            .map(function -> function.expected(values))
                            .toList());
        }
    }

    private static Bound bound(Kind kind, Random random) {
        boolean hasOffset = kind == Kind.PRECEDING || kind == Kind.FOLLOWING;
        return new Bound(kind, hasOffset ? Literal.of(random.nextInt(1 << random.nextInt(7))) : null);
    }

    private static List<Long> valuesInFrame(List<Row> rows, Row current, Frame frame) {
        List<Row> partition = rows.stream()
                .filter(row -> row.partition == current.partition)
                .sorted(Comparator.comparingLong(Row::key))
                .toList();
        List<Long> keys = partition.stream().map(Row::key).distinct().toList();
        Function<Row, Long> place = row -> switch (frame.unit()) {
            case ROWS -> (long) partition.indexOf(row);
            case GROUPS -> (long) keys.indexOf(row.key);
            case RANGE -> row.key;
        };
        long here = place.apply(current);
        return partition.stream()
                .filter(row -> place.apply(row) - here >= distance(frame.start()))
                .filter(row -> place.apply(row) - here <= distance(frame.end()))
                .filter(row -> switch (frame.exclusion()) {
                    case NO_OTHERS -> true;
                    case CURRENT_ROW -> row.id != current.id;
                    case GROUP -> row.key != current.key;
                    case TIES -> row.key != current.key || row.id == current.id;
                })
                .map(Row::value)
                .filter(Objects::nonNull)
                .toList();
    }

    private static long distance(Bound bound) {
        return switch (bound.kind()) {
            case UNBOUNDED_PRECEDING -> Long.MIN_VALUE;
            case PRECEDING -> -(Long) ((Literal) bound.offset()).value();
            case CURRENT_ROW -> 0;
            case FOLLOWING -> (Long) ((Literal) bound.offset()).value();
            case UNBOUNDED_FOLLOWING -> Long.MAX_VALUE;
        };
    }
}
