package org.stoadb.engine.key;

import java.util.Arrays;
import org.stoadb.type.Doubles;
import org.stoadb.type.Hashing;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Int128Vector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** Hashes of keys of any form. Equal keys have equal hashes, whether coded or flat, narrow or wide. */
public final class KeyHashes {
    private static final long NULL_DIGEST = 0x5DEECE66D_2545F49L;

    private KeyHashes() {}

    /** Writes the hash of each row of a range, at the row's index. */
    public static void hash(Vector[] keys, int from, int to, long[] hashes) {
        Arrays.fill(hashes, from, to, 0);
        for (Vector key : keys) {
            if (key.nulls() != null) {
                mixAny(key, from, to, hashes);
            } else if (key instanceof LongVector longs) {
                mixLongs(longs.values(), from, to, hashes);
            } else if (key instanceof BytesVector text) {
                mixText(text, from, to, hashes);
            } else {
                mixAny(key, from, to, hashes);
            }
        }
    }

    /** Whether two such keys with equal hashes are certainly equal. */
    public static boolean areExact(Vector[] keys) {
        return keys.length == 1
                && keys[0].nulls() == null
                && (keys[0] instanceof LongVector || keys[0] instanceof DoubleVector);
    }

    /** The hash to try after one that a different key has taken. */
    public static long next(long hash) {
        return Hashing.combine(hash, 1);
    }

    private static void mixLongs(long[] values, int from, int to, long[] hashes) {
        for (int row = from; row < to; row++) {
            hashes[row] = Hashing.combine(hashes[row], values[row]);
        }
    }

    private static void mixText(BytesVector text, int from, int to, long[] hashes) {
        for (int row = from; row < to; row++) {
            hashes[row] = Hashing.combine(hashes[row], digest(text, row));
        }
    }

    private static void mixAny(Vector key, int from, int to, long[] hashes) {
        for (int row = from; row < to; row++) {
            hashes[row] = Hashing.combine(hashes[row], key.isNull(row) ? NULL_DIGEST : digest(key, row));
        }
    }

    private static long digest(Vector key, int row) {
        if (key instanceof LongVector longs) {
            return longs.values()[row];
        } else if (key instanceof BytesVector text) {
            return digest(text, row);
        } else if (key instanceof Int128Vector wide) {
            return Hashing.of(wide.high(row)) + wide.lows()[row];
        }
        return Doubles.orderKey(((DoubleVector) key).values()[row]);
    }

    private static long digest(BytesVector text, int row) {
        Dictionary dictionary = text.dictionary();
        return dictionary == null
                ? Hashing.of(text.data(), text.starts()[row], text.lengths()[row])
                : dictionary.hash((int) text.codes()[row]);
    }
}
