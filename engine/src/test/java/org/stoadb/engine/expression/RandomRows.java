package org.stoadb.engine.expression;

import static org.stoadb.engine.value.Timestamps.MICROS_PER_DAY;
import static org.stoadb.type.DataType.VARCHAR;

import java.math.BigInteger;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.memory.MemoryBudget;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Settings;
import org.stoadb.engine.pipeline.Workers;
import org.stoadb.engine.value.Decimals;
import org.stoadb.engine.value.Interval;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;
import org.stoadb.type.Int128;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** Random values and batches, rich in NULLs and extremes. */
public final class RandomRows {
    private static final String[] TEXTS = {"", "a", "ab", "12", "-3.5", "é😀", "2024-02-29", "month", "%a_", "UTC"};

    private final Random random;

    public RandomRows(Random random) {
        this.random = random;
    }

    public static QueryContext context(Object... parameters) {
        return new QueryContext(
                new Settings(1, Batch.MAX_ROWS, Set.of(), ZoneId.of("Europe/Paris")),
                new Workers(),
                new MemoryBudget(1 << 30),
                Arrays.asList(parameters));
    }

    public Literal literal(DataType type) {
        return new Literal(random.nextInt(8) == 0 ? null : value(type), type);
    }

    /** Text columns are coded half of the time. */
    public Batch batch(List<DataType> types, int rowCount) {
        Vector[] columns = new Vector[types.size()];
        for (int i = 0; i < columns.length; i++) {
            DataType type = types.get(i);
            boolean nullable = random.nextBoolean();
            Object[] values = Stream.generate(() -> nullable ? literal(type).value() : value(type))
                    .limit(rowCount)
                    .toArray();
            columns[i] =
                    type.equals(VARCHAR) && random.nextBoolean() ? coded(values) : Vector.ofValues(type.form(), values);
            scribbleUnderNulls(columns[i], rowCount);
        }
        return Batch.of(rowCount, columns);
    }

    private void scribbleUnderNulls(Vector vector, int rowCount) {
        for (int row = 0; row < rowCount; row++) {
            if (vector.isNull(row) && vector instanceof LongVector longs) {
                longs.values()[row] = random.nextBoolean() ? Long.MIN_VALUE : random.nextLong();
            }
        }
    }

    public static Vector coded(Object... values) {
        List<Object> entries = Stream.concat(Stream.of(Bytes.of("unused")), Arrays.stream(values))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        TextBuilder data = new TextBuilder();
        int[] offsets = new int[entries.size() + 1];
        for (int i = 0; i < entries.size(); i++) {
            offsets[i + 1] = data.append((Bytes) entries.get(i)).length();
        }
        BytesVector vector = new BytesVector();
        long[] codes =
                vector.resetCoded(new Dictionary(data.toBytes().toArray(), offsets, entries.size()), values.length);
        for (int row = 0; row < values.length; row++) {
            if (values[row] == null) {
                vector.setNull(row);
            } else {
                codes[row] = entries.indexOf(values[row]);
            }
        }
        return vector;
    }

    public Object value(DataType type) {
        return switch (type.kind()) {
            case BOOLEAN -> (long) random.nextInt(2);
            case REAL -> (double) (float) floating();
            case DOUBLE -> floating();
            case VARCHAR, VARBINARY -> Bytes.of(TEXTS[random.nextInt(TEXTS.length)]);
            case DATE -> (long) random.nextInt(-800_000, 800_000);
            case TIME -> random.nextLong(MICROS_PER_DAY);
            case TIMESTAMP, TIMESTAMPTZ -> random.nextLong() >> random.nextInt(6, 20);
            case INTERVAL -> Interval.pack(random.nextInt(-30, 30), random.nextInt(-40, 40), random.nextInt() * 1000L);
            case UUID -> new Int128(random.nextLong(), random.nextLong());
            default -> exact(type);
        };
    }

    private double floating() {
        return switch (random.nextInt(30)) {
            case 0 -> Double.NaN;
            case 1 -> Double.NEGATIVE_INFINITY;
            case 2 -> -0.0;
            case 3, 4, 5 -> Double.longBitsToDouble(random.nextLong() & ~(1L << 52));
            default -> random.nextInt(-20, 20) / 4.0;
        };
    }

    private Object exact(DataType type) {
        BigInteger largest = Decimals.largest(type).toBigInteger();
        BigInteger size = new BigInteger(random.nextInt(12) == 0 ? random.nextInt(130) : 3, random).min(largest);
        Int128 value = Int128.of(random.nextBoolean() ? size : size.negate());
        return type.form() == Form.LONG ? (Object) value.low() : value;
    }
}
