package org.stoadb.engine.key;

import java.util.Random;
import java.util.function.LongFunction;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.Hashing;
import org.stoadb.type.Int128;

/** Kinds of key that between them reach every path of joins and groupings. */
@SuppressWarnings("ImmutableEnumChecker")
public enum KeyShape {
    DENSE(DataType.BIGINT, n -> n - 3),
    SPREAD(DataType.BIGINT, n -> n * 1_000_003),
    FULL_RANGE(DataType.BIGINT, n -> n == 0 ? Long.MIN_VALUE : n == 1 ? Long.MAX_VALUE : Hashing.of(n)),
    NEAR_LIMIT(DataType.BIGINT, n -> Long.MAX_VALUE - n),
    DOUBLE(DataType.DOUBLE, n -> n == 0 ? Double.NaN : n / 8.0),
    SOMETIMES_WIDE(DataType.decimal(38, 0), n -> n % 50 == 7 ? new Int128(n, n - 1) : Int128.of(n)),
    TEXT(DataType.VARCHAR, n -> Bytes.of("k".repeat((int) (n % 20)) + n));

    public final DataType type;

    private final LongFunction<Object> keys;

    KeyShape(DataType type, LongFunction<Object> keys) {
        this.type = type;
        this.keys = keys;
    }

    public static KeyShape any(Random random) {
        return values()[random.nextInt(values().length)];
    }

    public Object draw(Random random, int distinctCount, boolean withNulls) {
        return withNulls && random.nextInt(12) == 0 ? null : keys.apply(random.nextInt(distinctCount));
    }
}
