package org.stoadb.bench.micro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.stoadb.engine.expression.Expressions.call;
import static org.stoadb.type.DataType.BOOLEAN;
import static org.stoadb.type.DataType.DATE;
import static org.stoadb.type.DataType.INTEGER;
import static org.stoadb.type.DataType.VARCHAR;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.Selector;
import org.stoadb.engine.memory.MemoryBudget;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Settings;
import org.stoadb.engine.pipeline.Workers;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.Vector;

/** Nanoseconds for each row of typical expressions, after all of them have run, as they would have in a busy JVM. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class ExpressionBenchmark {
    /** Enough different rows that the processor cannot learn their branches. */
    private static final int BATCHES = 32;

    private static final DataType MONEY = DataType.decimal(15, 2);
    private static final Column PRICE = new Column(0, MONEY);
    private static final Column RATE = new Column(1, MONEY);
    private static final Column COUNT = new Column(2, INTEGER);
    private static final Column DAY = new Column(3, DATE);
    private static final Column COMMENT = new Column(4, VARCHAR);
    private static final Column URL = new Column(5, VARCHAR);
    private static final Column MODE = new Column(6, VARCHAR);
    private static final List<DataType> TYPES = List.of(MONEY, MONEY, INTEGER, DATE, VARCHAR, VARCHAR, VARCHAR);
    private static final List<String> WORDS =
            List.of(("carefully final deposits sleep among the ironic special packages regular"
                            + " accounts haggle slyly above bold requests quickly even ideas wake furiously pending foxes")
                    .split(" ", -1));

    @Param({
        "decimals",
        "integers",
        "doubles",
        "compare",
        "and",
        "in",
        "case",
        "year",
        "coded",
        "like",
        "substring",
        "upper",
        "regex",
        "toText"
    })
    public String kernel;

    private final Random random = new Random(1);
    private final List<Batch> batches = new ArrayList<>();
    private ToIntFunction<Batch> work;

    @Setup
    public void prepare() {
        Dictionary modes = new Dictionary("AIRMAILSHIP".getBytes(UTF_8), new int[] {0, 3, 7, 11}, 3);
        for (int i = 0; i < BATCHES; i++) {
            batches.add(newBatch(modes));
        }
        expressions().values().forEach(expression -> run(compile(expression)));
        work = compile(requireNonNull(expressions().get(kernel)));
    }

    @Benchmark
    @OperationsPerInvocation(BATCHES * Batch.MAX_ROWS)
    public int evaluate() {
        return run(work);
    }

    private int run(ToIntFunction<Batch> step) {
        int total = 0;
        for (Batch batch : batches) {
            total += step.applyAsInt(batch);
        }
        return total;
    }

    private static Map<String, Expression> expressions() {
        Literal one = new Literal(1L, INTEGER);
        Expression early = Expressions.compare(Comparison.Operator.LESS, DAY, Literal.of("1995-06-01"));
        Map<String, Expression> all = new LinkedHashMap<>();
        all.put("decimals", call("*", call("*", PRICE, call("-", one, RATE)), call("+", one, RATE)));
        all.put("integers", call("+", call("*", COUNT, COUNT), one));
        all.put("doubles", call("/", PRICE, call("+", COUNT, one)));
        all.put("compare", early);
        all.put("and", Expressions.and(early, Expressions.compare(Comparison.Operator.LESS, COUNT, Literal.of(25))));
        all.put(
                "in",
                Expressions.in(
                        COUNT,
                        Stream.of(3, 9, 14, 19, 23, 36, 45, 49)
                                .<Expression>map(Literal::of)
                                .toList()));
        all.put("case", Expressions.caseOf(List.of(early, PRICE, one)));
        all.put("year", call("year", DAY));
        all.put("coded", Expressions.in(MODE, List.of(Literal.of("AIR"), Literal.of("RAIL"))));
        all.put("like", Expressions.not(call("like", COMMENT, Literal.of("%special%requests%"))));
        all.put("substring", call("substring", COMMENT, one, Literal.of(2)));
        all.put("upper", call("upper", COMMENT));
        all.put(
                "regex",
                call("regexp_replace", URL, Literal.of("^https?://(?:www\\.)?([^/]+)/.*$"), Literal.of("\\1")));
        all.put("toText", Expressions.cast(PRICE, VARCHAR));
        return all;
    }

    private static ToIntFunction<Batch> compile(Expression expression) {
        QueryContext context =
                new QueryContext(Settings.defaults(), new Workers(), new MemoryBudget(1 << 30), List.of());
        if (expression.type().equals(BOOLEAN)) {
            Selector selector = Selector.of(expression, TYPES, context);
            int[] rows = new int[Batch.MAX_ROWS];
            return batch -> selector.select(batch, rows);
        }
        Evaluator evaluator = Evaluator.of(expression, TYPES, context);
        return batch -> evaluator.evaluate(batch).capacity();
    }

    private Batch newBatch(Dictionary modes) {
        BytesVector coded = new BytesVector();
        Arrays.setAll(coded.resetCoded(modes, Batch.MAX_ROWS), row -> random.nextInt(modes.size()));
        return Batch.of(
                Batch.MAX_ROWS,
                column(Form.LONG, () -> random.nextLong(10_000_000)),
                column(Form.LONG, () -> random.nextLong(10)),
                column(Form.LONG, () -> random.nextLong(50)),
                column(Form.LONG, () -> random.nextLong(8035, 10_500)),
                column(Form.BYTES, () -> Bytes.of(words(7, " "))),
                column(Form.BYTES, () -> Bytes.of("https://www." + words(2, ".") + "/" + words(3, "/"))),
                coded);
    }

    private static Vector column(Form form, Supplier<Object> values) {
        return Vector.ofValues(
                form, Stream.generate(values).limit(Batch.MAX_ROWS).toArray());
    }

    private String words(int count, String separator) {
        return random.ints(count, 0, WORDS.size()).mapToObj(WORDS::get).collect(joining(separator));
    }
}
