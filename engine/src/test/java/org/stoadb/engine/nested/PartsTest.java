package org.stoadb.engine.nested;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.Bytes;
import org.stoadb.type.Form;
import org.stoadb.type.Int128;
import org.stoadb.vector.Vector;

class PartsTest {
    private static final long SEED = Long.getLong("seed", 1);
    private static final double[] DOUBLES = {
        0,
        -1.5,
        1.5,
        Double.MIN_VALUE,
        -Double.MAX_VALUE,
        Double.NEGATIVE_INFINITY,
        Double.POSITIVE_INFINITY,
        Double.NaN
    };

    private final SplittableRandom random = new SplittableRandom(SEED);

    @ParameterizedTest
    @EnumSource
    void listsComeBackAndCompareAsTheirElementsDo(Form form) {
        for (int trial = 0; trial < 5000; trial++) {
            List<Object> left = extend(List.of(), form);
            List<Object> right = extend(left.subList(0, random.nextInt(left.size() + 1)), form);
            assertThat(Parts.split(serialize(left)).stream().map(Parts::value).toList())
                    .as("seed %d", SEED)
                    .isEqualTo(left);
            assertThat(Integer.signum(serialize(left).compareTo(serialize(right))))
                    .as("seed %d: %s and %s", SEED, left, right)
                    .isEqualTo(Integer.signum(compare(left, right, form)));
        }
    }

    private static int compare(List<Object> left, List<Object> right, Form form) {
        for (int i = 0; i < Math.min(left.size(), right.size()); i++) {
            Vector pair = Vector.ofValues(form, left.get(i), right.get(i));
            int order = (pair.isNull(0) || pair.isNull(1))
                    ? Boolean.compare(pair.isNull(0), pair.isNull(1))
                    : pair.compare(0, pair, 1);
            if (order != 0) {
                return order;
            }
        }
        return left.size() - right.size();
    }

    private static Bytes serialize(List<Object> values) {
        TextBuilder out = new TextBuilder();
        values.forEach(value -> PartWriter.appendValue(value, out));
        return out.toBytes();
    }

    private List<Object> extend(List<Object> start, Form form) {
        List<Object> values = new ArrayList<>(start);
        for (int more = random.nextInt(3); more > 0; more--) {
            values.add(random.nextInt(8) == 0 ? null : value(form));
        }
        return values;
    }

    private Object value(Form form) {
        return switch (form) {
            case LONG -> anyLong();
            case DOUBLE -> DOUBLES[random.nextInt(DOUBLES.length)];
            case INT128 -> new Int128(anyLong(), anyLong());
            case BYTES -> {
                byte[] bytes = new byte[random.nextInt(4)];
                for (int i = 0; i < bytes.length; i++) {
                    bytes[i] = (byte) random.nextInt(-1, 4);
                }
                yield Bytes.of(bytes);
            }
        };
    }

    private long anyLong() {
        return random.nextLong() >> random.nextInt(Long.SIZE);
    }
}
