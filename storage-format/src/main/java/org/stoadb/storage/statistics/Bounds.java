package org.stoadb.storage.statistics;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.Doubles;
import org.stoadb.type.Int128;

/** Compares, shortens and stores the boxed least and greatest values of a chunk. Null stands for no bound. */
final class Bounds {
    private static final int MAX_TEXT_BYTES = 64;

    private static final byte NONE = 0;
    private static final byte LONG = 1;
    private static final byte DOUBLE = 2;
    private static final byte INT128 = 3;
    private static final byte BYTES = 4;

    private Bounds() {}

    static int compare(Object left, Object right) {
        if (left instanceof Long value) {
            return value.compareTo((Long) right);
        } else if (left instanceof Double value) {
            return Doubles.compare(value, (Double) right);
        } else if (left instanceof Int128 value) {
            return value.compareTo((Int128) right);
        }
        return ((Bytes) left).compareTo((Bytes) right);
    }

    static @Nullable Object least(@Nullable Object left, @Nullable Object right) {
        return left == null || (right != null && compare(left, right) > 0) ? right : left;
    }

    static @Nullable Object greatest(@Nullable Object left, @Nullable Object right) {
        return left == null || (right != null && compare(left, right) < 0) ? right : left;
    }

    /** A short text that is not above the given one. */
    static Bytes below(Bytes text) {
        return text.slice(0, Math.min(text.length(), MAX_TEXT_BYTES)).copy();
    }

    /** A short text that is not below the given one. */
    static Bytes above(Bytes text) {
        for (int last = MAX_TEXT_BYTES - 1; last < text.length() - 1; last++) {
            if (text.at(last) != (byte) 0xFF) {
                byte[] raised = text.slice(0, last + 1).toArray();
                raised[last]++;
                return Bytes.of(raised);
            }
        }
        return text.copy();
    }

    static int serializedBytes(@Nullable Object bound) {
        if (bound == null) {
            return 1;
        } else if (bound instanceof Bytes text) {
            return 1 + Integer.BYTES + text.length();
        }
        return 1 + (bound instanceof Int128 ? 2 * Long.BYTES : Long.BYTES);
    }

    static void write(@Nullable Object bound, ByteBuffer out) {
        if (bound instanceof Long value) {
            out.put(LONG).putLong(value);
        } else if (bound instanceof Double value) {
            out.put(DOUBLE).putDouble(value);
        } else if (bound instanceof Int128 value) {
            out.put(INT128).putLong(value.high()).putLong(value.low());
        } else if (bound instanceof Bytes text) {
            out.put(BYTES).putInt(text.length()).put(text.array(), text.start(), text.length());
        } else {
            out.put(NONE);
        }
    }

    static @Nullable Object read(ByteBuffer in) {
        byte tag = in.get();
        return switch (tag) {
            case NONE -> null;
            case LONG -> in.getLong();
            case DOUBLE -> in.getDouble();
            case INT128 -> new Int128(in.getLong(), in.getLong());
            case BYTES -> {
                byte[] text = new byte[in.getInt()];
                in.get(text);
                yield Bytes.of(text);
            }
            default -> throw SqlState.CORRUPT.error("a column's statistics hold a bound of unknown kind " + tag);
        };
    }
}
