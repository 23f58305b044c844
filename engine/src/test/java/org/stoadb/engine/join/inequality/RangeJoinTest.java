package org.stoadb.engine.join.inequality;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Comparison.Operator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.join.Join;
import org.stoadb.engine.join.JoinKey;
import org.stoadb.engine.join.JoinKind;
import org.stoadb.engine.key.KeyShape;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.Runs;

class RangeJoinTest {
    private static final int WIDTH = 4;
    private static final List<Operator> OPERATORS =
            List.of(Operator.LESS, Operator.LESS_OR_EQUAL, Operator.GREATER, Operator.GREATER_OR_EQUAL);

    static LongStream seeds() {
        return LongStream.range(0, 200);
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void givesWhatTryingEveryPairGives(long seed) {
        Random random = new Random(seed);
        List<KeyShape> shapes =
                Stream.generate(() -> KeyShape.any(random)).limit(WIDTH).toList();
        Plan left = side(shapes, random);
        Plan right = side(shapes, random);
        List<JoinKey> keys = random.nextBoolean() ? List.of() : List.of(new JoinKey(0, 0, random.nextBoolean()));
        List<Inequality> inequalities = new ArrayList<>();
        List<Expression> terms = new ArrayList<>();
        for (int column = 1 + random.nextInt(WIDTH - 1); column < WIDTH; column++) {
            Operator operator = OPERATORS.get(random.nextInt(OPERATORS.size()));
            inequalities.add(new Inequality(column, operator, column));
            terms.add(new Comparison(
                    operator,
                    new Column(column, shapes.get(column).type),
                    new Column(WIDTH + column, shapes.get(column).type)));
        }
        JoinKind kind = List.of(JoinKind.values()).get(random.nextInt(JoinKind.values().length));

        Plan searched = new RangeJoin(kind, left, right, keys, inequalities, null);
        Plan looped = new Join(kind, left, right, keys, Expressions.and(terms));
        assertThat(Runs.unordered(Runs.rowsOf(searched, Runs.context(3, 1 + random.nextInt(40)))))
                .as("seed %d", seed)
                .isEqualTo(Runs.unordered(Runs.rowsOf(looped, Runs.context(1, 2048))));
    }

    private static Plan side(List<KeyShape> shapes, Random random) {
        boolean withNulls = random.nextBoolean();
        List<List<Object>> rows = Stream.generate(() -> Arrays.asList(shapes.stream()
                        .map(shape -> shape.draw(random, 9, withNulls))
                        .toArray()))
                .limit(random.nextInt(70))
                .toList();
        return Runs.planOf(shapes.stream().map(shape -> shape.type).toList(), rows);
    }
}
