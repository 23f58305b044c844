package org.stoadb.engine.join;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.stoadb.type.DataType.BIGINT;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.key.Collisions;
import org.stoadb.engine.key.KeyShape;
import org.stoadb.engine.memory.MemoryBudget;
import org.stoadb.engine.pipeline.Cursor;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Runs;
import org.stoadb.type.DataType;

class JoinTest {
    private static final List<DataType> TWO_LONGS = List.of(BIGINT, BIGINT);
    private static final List<JoinKey> ON_FIRST = List.of(new JoinKey(0, 0, false));

    @ParameterizedTest
    @EnumSource
    void agreesWithANestedLoop(JoinKind kind) {
        for (int seed = 0; seed < 250; seed++) {
            Random random = new Random(seed);
            List<KeyShape> shapes = Stream.generate(() -> KeyShape.any(random))
                    .limit(random.nextInt(3))
                    .toList();
            List<JoinKey> keys = IntStream.range(0, shapes.size())
                    .mapToObj(i -> new JoinKey(i, i, random.nextInt(3) == 0))
                    .toList();
            List<DataType> types = Stream.concat(shapes.stream().map(shape -> shape.type), Stream.of(BIGINT))
                    .toList();
            int distinctCount = 1 << random.nextInt(8);
            List<List<Object>> probe = rows(shapes, distinctCount, random);
            List<List<Object>> build = rows(shapes, distinctCount, random);
            Expression lastIsLess = new Comparison(
                    Comparison.Operator.LESS,
                    new Column(types.size() - 1, BIGINT),
                    new Column(2 * types.size() - 1, BIGINT));
            Join join = new Join(
                    kind,
                    Runs.planOf(types, probe),
                    Runs.planOf(types, build),
                    keys,
                    random.nextBoolean() ? lastIsLess : null);

            List<List<Object>> actual =
                    Runs.rowsOf(join, Runs.context(1 + random.nextInt(3), random.nextBoolean() ? 5 : 2048));

            assertThat(Runs.unordered(actual))
                    .as("seed %d", seed)
                    .isEqualTo(Runs.unordered(nestedLoop(join, probe, build)));
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 1_000_003, 0x9E3779B97F4A7C15L})
    void buildsLargeTablesInParallel(long spread) {
        List<List<Object>> build = LongStream.range(0, 200_000)
                .mapToObj(row -> List.<Object>of(row % 150_000 * spread, row))
                .toList();
        List<List<Object>> probe =
                List.of(List.of(7 * spread, 0L), List.of(149_999 * spread, 1L), List.of(150_000 * spread, 2L));
        Plan join =
                new Join(JoinKind.INNER, Runs.planOf(TWO_LONGS, probe), Runs.planOf(TWO_LONGS, build), ON_FIRST, null);

        assertThat(Runs.rowsOf(join, Runs.context(4, 2048)))
                .extracting(row -> row.get(3))
                .containsExactly(7L, 150_007L, 149_999L);
    }

    @Test
    void keepsApartKeysWhoseHashesCollide() {
        List<List<Object>> rows = Arrays.stream(Collisions.pairs(40))
                .map(pair -> List.<Object>of(pair[0], pair[1]))
                .toList();
        List<JoinKey> both = List.of(new JoinKey(0, 0, false), new JoinKey(1, 1, false));
        Plan join = new Join(
                JoinKind.SEMI, Runs.planOf(TWO_LONGS, rows), Runs.planOf(TWO_LONGS, rows.subList(10, 30)), both, null);

        assertThat(Runs.rowsOf(join, Runs.context(1, 2048))).isEqualTo(rows.subList(10, 30));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MARK")
    void spillsABuildSideThatDoesNotFit(JoinKind kind) {
        Random random = new Random(kind.name().hashCode());
        KeyShape shape = KeyShape.any(random);
        List<DataType> types = List.of(shape.type, DataType.VARCHAR);
        Supplier<List<Object>> row = () -> Arrays.asList(
                shape.draw(random, 30_000, random.nextInt(20) == 0), KeyShape.TEXT.draw(random, 99, true));
        Plan probe = Runs.planOf(types, Stream.generate(row).limit(10_000).toList());
        Plan join = new Join(
                kind,
                probe,
                Runs.planOf(types, Stream.generate(row).limit(30_000).toList()),
                ON_FIRST,
                null);
        MemoryBudget budget = new MemoryBudget(600_000);

        assertThat(Runs.unordered(Runs.rowsOf(join, Runs.context(2, 256, budget))))
                .isEqualTo(Runs.unordered(Runs.rowsOf(join, Runs.context(2, 256))));
        assertThat(budget.usedBytes()).isZero();
    }

    @Test
    void failsCleanlyIfOneKeyDoesNotFit() {
        MemoryBudget budget = new MemoryBudget(100_000);
        Plan rows = Runs.planOf(TWO_LONGS, Collections.nCopies(50_000, List.of(1L, 2L)));

        assertThatThrownBy(() ->
                        Runs.rowsOf(new Join(JoinKind.SEMI, rows, rows, ON_FIRST, null), Runs.context(2, 2048, budget)))
                .hasMessageContaining("a join needs more than the memory limit");
        assertThat(budget.usedBytes()).isZero();
    }

    @Test
    void stopsBetweenBatchesOfPairsWhenCancelled() {
        Plan rows = Runs.planOf(TWO_LONGS, Collections.nCopies(100, List.of(1L, 2L)));
        try (QueryContext context = Runs.context(1, 10)) {
            Pipeline pairs = context.start(new Join(JoinKind.INNER, rows, rows, List.of(), null));
            Cursor cursor = pairs.stages().get(0).cursors().get();
            cursor.claim();
            assertThat(cursor.next()).isNotNull();
            context.cancel("enough");

            assertThatThrownBy(cursor::next).hasMessage("enough");
        }
    }

    private static List<List<Object>> rows(List<KeyShape> shapes, int distinctCount, Random random) {
        boolean withNulls = random.nextBoolean();
        List<List<Object>> rows = new ArrayList<>();
        for (int count = random.nextInt(1 << random.nextInt(8)); count > 0; count--) {
            List<Object> row = new ArrayList<>();
            shapes.forEach(shape -> row.add(shape.draw(random, distinctCount, withNulls)));
            row.add(KeyShape.DENSE.draw(random, 10, withNulls));
            rows.add(row);
        }
        return rows;
    }

    private static List<List<Object>> nestedLoop(Join join, List<List<Object>> probe, List<List<Object>> build) {
        JoinKind kind = join.kind();
        List<Object> padding = Collections.nCopies(join.probe().types().size(), null);
        List<List<Object>> result = new ArrayList<>();
        for (List<Object> left : probe) {
            List<List<Object>> matches = build.stream()
                    .filter(right -> Objects.equals(condition(join, left, right), true))
                    .toList();
            boolean unknown =
                    kind == JoinKind.MARK && build.stream().anyMatch(right -> condition(join, left, right) == null);
            if (kind.givesPairs()) {
                matches.forEach(right -> result.add(concat(left, right)));
                if (matches.isEmpty() && kind.needsUnmatchedProbeRows()) {
                    result.add(concat(left, padding));
                }
            } else if (kind.givesFlag()) {
                result.add(concat(
                        left, Collections.singletonList(!matches.isEmpty() ? (Object) 1L : unknown ? null : 0L)));
            } else if (kind == (matches.isEmpty() ? JoinKind.ANTI : JoinKind.SEMI)) {
                result.add(left);
            }
        }
        for (List<Object> right : build) {
            boolean matched = probe.stream().anyMatch(left -> Objects.equals(condition(join, left, right), true));
            if (matched ? kind == JoinKind.RIGHT_SEMI : kind.givesUnmatchedBuildRows()) {
                result.add(kind.givesPairs() ? concat(padding, right) : right);
            }
        }
        return result;
    }

    /** In three-valued logic. */
    private static Boolean condition(Join join, List<Object> left, List<Object> right) {
        List<Boolean> terms = new ArrayList<>();
        for (JoinKey key : join.keys()) {
            Object a = left.get(key.probeColumn());
            Object b = right.get(key.buildColumn());
            boolean unknown = !key.nullSafe() && (a == null || b == null);
            terms.add(unknown ? null : Objects.equals(a, b));
        }
        if (join.residual() != null) {
            terms.add(
                    (left.get(left.size() - 1) instanceof Long a && right.get(right.size() - 1) instanceof Long b)
                            ? a < b
                            : null);
        }
        if (terms.contains(false)) {
            return false;
        }
        return terms.contains(null) ? null : true;
    }

    private static List<Object> concat(List<Object> left, List<Object> right) {
        return Stream.concat(left.stream(), right.stream()).toList();
    }
}
