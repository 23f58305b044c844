package org.stoadb.engine.nested;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.Doubles;
import org.stoadb.type.Int128;
import org.stoadb.type.TypeKind;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Int128Vector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/**
 * Takes nested values apart. A list is its elements laid end to end, a struct its fields, and a map a list of structs
 * of a key and a value. Each of these <em>parts</em> tells its own form and length, and parts compare as bytes as their
 * values do, NULL last. So most functions move and compare parts without decoding them, and a part is also a list of
 * one element. The bytes are stored in files; docs/encodings.md specifies them.
 */
public final class Parts {
    /** A long has as many bytes as its tag is far from one of these two. */
    static final int MINUS_ONE_TAG = 0x18;

    static final int ZERO_TAG = 0x19;
    static final int DOUBLE_TAG = 0x30;
    static final int INT128_TAG = 0x31;
    static final int BYTES_TAG = 0x32;
    static final int NULL_TAG = 0x7F;

    /** Ends a byte string, in which this byte and the escape are each written as the escape and one more than itself. */
    static final int END = 0;

    static final int ESCAPE = 1;

    public static final Bytes NULL = Bytes.of(new byte[] {NULL_TAG});

    private Parts() {}

    /** The type of the parts of a list or a map. */
    public static DataType elementType(DataType type) {
        return type.kind() == TypeKind.MAP ? DataType.struct(type.fields()) : type.fieldType(0);
    }

    /** Where the part that starts at an offset ends. */
    public static int end(Bytes nested, int at) {
        int tag = nested.at(at);
        return switch (tag) {
            case NULL_TAG -> at + 1;
            case DOUBLE_TAG -> at + 1 + Long.BYTES;
            case INT128_TAG -> at + 1 + 2 * Long.BYTES;
            case BYTES_TAG -> {
                int end = at + 1;
                while (nested.at(end) != END) {
                    end++;
                }
                yield end + 1;
            }
            default -> at + 1 + longBytes(tag);
        };
    }

    public static int count(Bytes nested) {
        int count = 0;
        for (int at = 0; at < nested.length(); at = end(nested, at)) {
            count++;
        }
        return count;
    }

    /** Where the part of that index starts, or the value's length if it has no more. */
    public static int offsetOf(Bytes nested, long index) {
        int at = 0;
        for (long i = 0; i < index && at < nested.length(); i++) {
            at = end(nested, at);
        }
        return at;
    }

    /** The part of that index, counting from 0, or {@link #NULL} if there is none. */
    public static Bytes get(Bytes nested, long index) {
        int at = offsetOf(nested, index);
        return index < 0 || at == nested.length() ? NULL : nested.slice(at, end(nested, at));
    }

    /** All the parts, as views, in a list that may be changed. */
    public static List<Bytes> split(Bytes nested) {
        List<Bytes> parts = new ArrayList<>();
        for (int at = 0, end; at < nested.length(); at = end) {
            end = end(nested, at);
            parts.add(nested.slice(at, end));
        }
        return parts;
    }

    public static boolean isNull(Bytes part) {
        return part.at(0) == NULL_TAG;
    }

    /** Sets a row, which is not yet NULL, to a part's value. */
    public static void read(Bytes part, Vector target, int row) {
        if (isNull(part)) {
            target.setNull(row);
        } else if (target instanceof LongVector longs) {
            longs.values()[row] = longOf(part);
        } else if (target instanceof DoubleVector doubles) {
            doubles.values()[row] = doubleOf(part);
        } else if (target instanceof Int128Vector wide) {
            wide.set(row, int128Of(part));
        } else {
            ((BytesVector) target).set(row, bytesOf(part));
        }
    }

    /** A part's value, boxed as by {@link Vector#value} except that bytes may be a view of the part. */
    public static @Nullable Object value(Bytes part) {
        return switch (part.at(0)) {
            case NULL_TAG -> null;
            case DOUBLE_TAG -> doubleOf(part);
            case INT128_TAG -> int128Of(part);
            case BYTES_TAG -> bytesOf(part);
            default -> longOf(part);
        };
    }

    /** The text, binary value or nested value in a part that is not NULL. */
    public static Bytes bytesOf(Bytes part) {
        Bytes escaped = part.slice(1, part.length() - 1);
        int at = 0;
        while (at < escaped.length() && escaped.at(at) != ESCAPE) {
            at++;
        }
        return at == escaped.length() ? escaped : unescape(escaped);
    }

    private static Bytes unescape(Bytes escaped) {
        byte[] plain = new byte[escaped.length()];
        int length = 0;
        for (int at = 0; at < escaped.length(); at++) {
            plain[length++] = escaped.at(at) == ESCAPE ? (byte) (escaped.at(++at) - 1) : escaped.at(at);
        }
        return new Bytes(plain, 0, length);
    }

    private static long longOf(Bytes part) {
        int tag = part.at(0);
        return bigEndian(tag < ZERO_TAG ? -1 : 0, part, 1, longBytes(tag));
    }

    private static double doubleOf(Bytes part) {
        return Doubles.fromOrderKey(bigEndian(0, part, 1, Long.BYTES) ^ Long.MIN_VALUE);
    }

    private static Int128 int128Of(Bytes part) {
        return new Int128(
                bigEndian(0, part, 1, Long.BYTES) ^ Long.MIN_VALUE, bigEndian(0, part, 1 + Long.BYTES, Long.BYTES));
    }

    private static int longBytes(int tag) {
        return tag < ZERO_TAG ? MINUS_ONE_TAG - tag : tag - ZERO_TAG;
    }

    private static long bigEndian(long sign, Bytes part, int from, int byteCount) {
        long value = sign;
        for (int at = from; at < from + byteCount; at++) {
            value = value << Byte.SIZE | (part.at(at) & 0xFF);
        }
        return value;
    }
}
