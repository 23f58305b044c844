package org.stoadb.engine.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.stoadb.type.DataType.BIGINT;
import static org.stoadb.type.DataType.BOOLEAN;
import static org.stoadb.type.DataType.DATE;
import static org.stoadb.type.DataType.DOUBLE;
import static org.stoadb.type.DataType.INTEGER;
import static org.stoadb.type.DataType.TIMESTAMP;
import static org.stoadb.type.DataType.VARCHAR;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.cast.JavaValues;
import org.stoadb.engine.expression.routine.BatchRoutine;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.error.StoaException;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;
import org.stoadb.vector.Vector;

class EvaluatorTest {
    private static final List<DataType> NUMBERS =
            List.of(INTEGER, BIGINT, DOUBLE, DataType.decimal(9, 2), DataType.decimal(30, 4));
    private static final List<DataType> TYPES =
            Stream.concat(NUMBERS.stream(), Stream.of(VARCHAR, BOOLEAN)).toList();
    private static final Column TEXT = new Column(5, VARCHAR);
    private static final List<Comparison.Operator> OPERATORS = List.of(Comparison.Operator.values());

    private final QueryContext context = RandomRows.context(7L);

    /** The reference reads each row as constants, which takes no loops, dictionaries or narrow twins. */
    @Test
    void batchesAgreeWithRowByRowEvaluation() {
        int compared = 0;
        for (int seed = 0; seed < 1500; seed++) {
            Random random = new Random(seed);
            Expression expression = new Trees(random).any(3);
            Evaluator evaluator = Evaluator.of(expression, TYPES, context);
            for (int round = 0; round < 3; round++) {
                Batch batch = new RandomRows(random).batch(TYPES, 1 + random.nextInt(12));
                List<Object> expected = rowByRow(expression, batch);
                if (expected != null) {
                    compared++;
                    String description = "seed " + seed + ": " + expression;
                    assertThat(values(evaluator.evaluate(batch), batch))
                            .as(description)
                            .isEqualTo(expected);
                    if (expression.type().equals(BOOLEAN)) {
                        int[] trueRows = IntStream.range(0, batch.rowCount())
                                .filter(row -> Objects.equals(expected.get(row), 1L))
                                .toArray();
                        assertThat(select(expression, batch, TYPES))
                                .as(description)
                                .isEqualTo(trueRows);
                    }
                }
            }
        }
        assertThat(compared).isGreaterThan(3000);
    }

    @Test
    void guardedRowsRaiseNoError() {
        Column number = new Column(0, INTEGER);
        Batch batch = Batch.of(3, Vector.ofValues(Form.LONG, 0L, null, 5L));
        Expression nonZero = Expressions.compare(Comparison.Operator.NOT_EQUAL, number, Literal.of(0));
        Expression quotient = Expressions.call("/", Literal.of(10), number);
        Expression large = Expressions.compare(Comparison.Operator.GREATER, quotient, Literal.of(1));
        Expression broken = Expressions.call("/", Literal.of(1), Literal.of(0));

        assertThat(evaluate(Expressions.caseOf(List.of(nonZero, quotient, Literal.of(-1))), batch))
                .containsExactly(-1L, -1L, 2L);
        assertThat(evaluate(Expressions.and(nonZero, large), batch)).containsExactly(0L, null, 1L);
        assertThat(evaluate(Expressions.coalesce(List.of(number, Literal.of(1), broken)), batch))
                .containsExactly(0L, 1L, 5L);
        assertThat(select(Expressions.or(Expressions.not(nonZero), large), batch, TYPES))
                .containsExactly(0, 2);
        assertThatThrownBy(() -> evaluate(quotient, batch)).hasMessageContaining("division by zero");
    }

    @Test
    void aFunctionOfACodedColumnRunsOnceForEachCodeThatIsReached() {
        List<Object> seen = new ArrayList<>();
        BatchRoutine spy = unused -> (arguments, rowCount, result) -> {
            result.slice(arguments[0], 0, rowCount);
            IntStream.range(0, rowCount).forEach(row -> seen.add(arguments[0].value(row)));
        };
        Expression call = new Call("spy", spy, List.of(new Column(0, VARCHAR)), VARCHAR);
        Evaluator evaluator = Evaluator.of(call, List.of(VARCHAR), context);
        Object[] rows = {Bytes.of("a"), null, Bytes.of("b"), Bytes.of("a"), null};
        Batch batch = Batch.of(rows.length, RandomRows.coded(rows));

        evaluator.evaluate(batch);

        assertThat(values(evaluator.evaluate(batch), batch)).containsExactly(rows);
        assertThat(seen).containsExactly(Bytes.of("a"), null, Bytes.of("b"));
    }

    @Test
    void aProjectionComputesCommonPartsOnce() {
        int[] calls = {0};
        BatchRoutine spy = unused -> (arguments, rowCount, result) -> {
            calls[0]++;
            result.slice(arguments[0], 0, rowCount);
        };
        Expression common = new Call("spy", spy, List.of(new Column(0, INTEGER)), INTEGER);
        List<Expression> outputs =
                List.of(common, Expressions.call("+", common, new Parameter(0, INTEGER)), new Column(0, INTEGER));

        Batch output = Evaluator.ofAll(outputs, TYPES, context).apply(Batch.of(1, Vector.ofValues(Form.LONG, 3L)));

        assertThat(IntStream.range(0, 3).mapToObj(i -> output.column(i).value(0)))
                .containsExactly(3L, 10L, 3L);
        assertThat(calls[0]).isEqualTo(1);
    }

    @Test
    void comparisonsLeaveColumnsBare() {
        Column price = new Column(0, DataType.decimal(15, 2));
        Column day = new Column(1, DATE);
        Expression noon = Expressions.cast(Literal.of("2024-01-01 12:00:00"), TIMESTAMP);

        assertThat(Expressions.compare(Comparison.Operator.LESS, Literal.of(24), price))
                .hasToString("(#0 > 24.00)");
        assertThat(Expressions.compare(Comparison.Operator.LESS, price, JavaValues.literal(new BigDecimal("0.054"))))
                .hasToString("(#0 <= 0.05)");
        assertThat(Expressions.compare(Comparison.Operator.GREATER_OR_EQUAL, day, noon))
                .hasToString("(#1 > DATE '2024-01-01')");
        assertThat(Expressions.in(day, List.of(Literal.of("2024-01-01"), Literal.of("2024-01-02"))))
                .hasToString("(#1 IN (DATE '2024-01-01', DATE '2024-01-02'))");
    }

    @Test
    void movingACastOntoALiteralChangesNoAnswer() {
        for (int seed = 0; seed < 3000; seed++) {
            Random random = new Random(seed);
            RandomRows rows = new RandomRows(random);
            Literal value = rows.literal(NUMBERS.get(random.nextInt(NUMBERS.size())));
            Literal bound = rows.literal(NUMBERS.get(random.nextInt(NUMBERS.size())));
            Comparison.Operator operator = OPERATORS.get(random.nextInt(OPERATORS.size()));
            List<Expression> plain = Expressions.unify(List.of(value, bound));
            Expression moved = Expressions.compare(operator, new Column(0, value.type()), bound);
            assertThat(Evaluator.constant(moved.replaceColumns(column -> value), context))
                    .as("seed %d: %s for %s", seed, moved, value)
                    .isEqualTo(Evaluator.constant(new Comparison(operator, plain.get(0), plain.get(1)), context));
        }
    }

    private List<Object> evaluate(Expression expression, Batch batch) {
        return values(Evaluator.of(expression, TYPES, context).evaluate(batch), batch);
    }

    private int[] select(Expression condition, Batch batch, List<DataType> types) {
        int[] rows = new int[batch.rowCount()];
        return Arrays.copyOf(rows, Selector.of(condition, types, context).select(batch, rows));
    }

    private static List<Object> values(Vector vector, Batch batch) {
        return IntStream.range(0, batch.rowCount()).mapToObj(vector::value).toList();
    }

    /** Null if some row, or some part that a row might reach, fails. */
    private List<Object> rowByRow(Expression expression, Batch batch) {
        List<Object> values = new ArrayList<>();
        for (int row = 0; row < batch.rowCount(); row++) {
            int at = row;
            try {
                values.add(Evaluator.constant(
                        expression.replaceColumns(column ->
                                new Literal(batch.column(column.index()).value(at), column.type())),
                        context));
            } catch (StoaException failure) {
                return null;
            }
        }
        return values;
    }

    private record Trees(Random random) {
        Expression any(int depth) {
            return switch (random.nextInt(4)) {
                case 0 -> number(depth);
                case 1 -> text(depth);
                default -> condition(depth);
            };
        }

        Expression number(int depth) {
            int index = random.nextInt(NUMBERS.size());
            return switch (random.nextInt(depth <= 0 ? 3 : 10)) {
                case 0 -> new RandomRows(random).literal(NUMBERS.get(index));
                case 1, 2 -> new Column(index, NUMBERS.get(index));
                case 3 ->
                    Expressions.caseOf(List.of(
                            condition(depth - 1), number(depth - 1), condition(0), number(0), number(depth - 1)));
                case 4 -> Expressions.coalesce(List.of(number(depth - 1), number(0), number(0)));
                case 5 ->
                    Expressions.tryCast(random.nextBoolean() ? text(depth - 1) : number(depth - 1), NUMBERS.get(index));
                case 6 -> Expressions.call(pick("-", "abs", "round", "floor"), number(depth - 1));
                default ->
                    Expressions.call(
                            pick("+", "-", "*", "%", "/", "nullif", "least"), number(depth - 1), number(depth - 1));
            };
        }

        Expression text(int depth) {
            return switch (random.nextInt(depth <= 0 ? 3 : 7)) {
                case 0 -> new RandomRows(random).literal(VARCHAR);
                case 1, 2 -> TEXT;
                case 3 -> Expressions.cast(number(depth - 1), VARCHAR);
                case 4 -> Expressions.caseOf(List.of(condition(depth - 1), text(depth - 1), text(depth - 1)));
                default ->
                    Expressions.call(
                            pick("||", "concat", "coalesce", "trim", "nullif"), text(depth - 1), text(depth - 1));
            };
        }

        Expression condition(int depth) {
            Comparison.Operator operator = OPERATORS.get(random.nextInt(OPERATORS.size()));
            return switch (random.nextInt(depth <= 0 ? 3 : 9)) {
                case 0 -> new Column(6, BOOLEAN);
                case 1 -> Expressions.compare(operator, number(depth - 1), number(depth - 1));
                case 2 -> Expressions.compare(operator, text(depth - 1), text(depth - 1));
                case 3 -> Expressions.and(condition(depth - 1), condition(depth - 1), condition(0));
                case 4 -> Expressions.or(condition(depth - 1), condition(depth - 1), condition(0));
                case 5 -> new Not(condition(depth - 1));
                case 6 -> Expressions.isNull(any(depth - 1));
                case 7 -> Expressions.call("like", text(depth - 1), text(0));
                default -> Expressions.in(number(depth - 1), List.of(number(0), number(0), number(0), number(0)));
            };
        }

        private String pick(String... names) {
            return names[random.nextInt(names.length)];
        }
    }
}
