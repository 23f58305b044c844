package org.stoadb.engine.function;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.stoadb.type.DataType.VARCHAR;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.cast.JavaValues;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.RandomRows;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;
import org.stoadb.type.TypeKind;
import org.stoadb.vector.Vector;

class FunctionsTest {
    private final QueryContext context = RandomRows.context();

    /** The registry names methods in strings, so only running each overload shows that its method fits it. */
    @Test
    void everyOverloadRunsAndFailsOnlyIfItSaysThatItMay() {
        Random random = new Random(1);
        for (Definition definition : Functions.definitions()) {
            for (Signature signature : definition.signatures()) {
                if (Collections.disjoint(signature.parameters(), List.of("LIST", "MAP", "STRUCT"))) {
                    exercise(definition.name(), signature, new RandomRows(random));
                }
            }
        }
    }

    @Test
    void longDecimalsAgreeWithBigDecimal() {
        for (int seed = 0; seed < 3000; seed++) {
            Random random = new Random(seed);
            List<DataType> types = Stream.generate(() -> DataType.decimal(random.nextInt(10, 39), random.nextInt(10)))
                    .limit(2)
                    .toList();
            BigDecimal left = decimal(random, types.get(0));
            BigDecimal right = decimal(random, types.get(1));
            BigDecimal expected = seed % 2 == 0 ? left.multiply(right) : left.subtract(right);
            Expression call = Expressions.call(
                    seed % 2 == 0 ? "*" : "-", new Column(0, types.get(0)), new Column(1, types.get(1)));
            Batch batch = Batch.of(1, vector(left, types.get(0)), vector(right, types.get(1)));
            Evaluator evaluator = Evaluator.of(call, types, context);
            if (expected.precision() > DataType.MAX_PRECISION) {
                assertThatThrownBy(() -> evaluator.evaluate(batch), "seed %d", seed)
                        .isInstanceOf(StoaException.class);
            } else {
                assertThat(JavaValues.toJava(evaluator.evaluate(batch).value(0), call.type()))
                        .as("seed %d", seed)
                        .isEqualTo(expected);
            }
        }
    }

    @Test
    void likeAgreesWithRegularExpressions() {
        for (int seed = 0; seed < 3000; seed++) {
            Random random = new Random(seed);
            String pattern = word(random, 7, "a", "b", "é", "%", "%", "_", "ab".repeat(40));
            String[] texts = Stream.generate(() -> word(random, 12, "a", "b", "é", "ab".repeat(20)))
                    .limit(seed % 20 == 0 ? 400 : 20)
                    .toArray(String[]::new);
            Vector column = Vector.ofValues(
                    Form.BYTES, Arrays.stream(texts).map(Bytes::of).toArray());
            Expression like = Expressions.call("like", new Column(0, VARCHAR), Literal.of(pattern));
            Vector matches = Evaluator.of(like, List.of(VARCHAR), context).evaluate(Batch.of(texts.length, column));
            String regex = pattern.replaceAll("%+", ".*").replace('_', '.');
            for (int row = 0; row < texts.length; row++) {
                assertThat(matches.value(row))
                        .as("seed %d: %s LIKE %s", seed, texts[row], pattern)
                        .isEqualTo(texts[row].matches(regex) ? 1L : 0L);
            }
        }
    }

    private void exercise(String name, Signature signature, RandomRows rows) {
        List<DataType> types =
                signature.parameters().stream().map(FunctionsTest::sampleType).toList();
        List<Expression> columns = IntStream.range(0, types.size())
                .<Expression>mapToObj(i -> new Column(i, types.get(i)))
                .toList();
        Expression call;
        try {
            call = Functions.bind(name, columns);
        } catch (StoaException refusal) {
            assertThat(refusal.state())
                    .as("%s%s", name, signature.parameterList())
                    .isNotEqualTo(SqlState.UNKNOWN_FUNCTION);
            return;
        }
        Evaluator evaluator = Evaluator.of(call, types, context);
        for (int round = 0; round < (Set.of("repeat", "space", "lpad", "rpad").contains(name) ? 3 : 40); round++) {
            try {
                assertThat(evaluator.evaluate(rows.batch(types, 2)).form())
                        .isEqualTo(call.type().form());
            } catch (StoaException failure) {
                assertThat(call.mayFail()).as("%s: %s", call, failure).isTrue();
            }
        }
    }

    private static DataType sampleType(String parameter) {
        return switch (parameter) {
            case "ANY" -> VARCHAR;
            case "DECIMAL" -> DataType.decimal(30, 2);
            default -> DataType.of(TypeKind.valueOf(parameter));
        };
    }

    private static BigDecimal decimal(Random random, DataType type) {
        BigInteger digits =
                new BigInteger(random.nextInt(127), random).mod(BigInteger.TEN.pow(Math.min(type.precision(), 28)));
        return new BigDecimal(random.nextBoolean() ? digits : digits.negate(), type.scale());
    }

    private static Vector vector(BigDecimal value, DataType type) {
        return Vector.ofValues(type.form(), JavaValues.fromJava(value, type, ZoneOffset.UTC));
    }

    private static String word(Random random, int maxParts, String... parts) {
        return Stream.generate(() -> parts[random.nextInt(parts.length)])
                .limit(random.nextInt(maxParts))
                .collect(joining());
    }
}
