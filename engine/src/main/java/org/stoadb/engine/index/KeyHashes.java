package org.stoadb.engine.index;

import org.stoadb.type.Doubles;
import org.stoadb.type.Hashing;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Int128Vector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** The hashes of keys. Stored indexes depend on them, so they must not change. */
public final class KeyHashes {
    private KeyHashes() {}

    /** A key with a NULL equals no other, and is not indexed. */
    public static boolean hasNull(Vector[] key, int row) {
        for (Vector column : key) {
            if (column.isNull(row)) {
                return true;
            }
        }
        return false;
    }

    public static long of(Vector[] key, int row) {
        long hash = 0;
        for (Vector column : key) {
            hash = Hashing.combine(hash, word(column, row));
        }
        return hash;
    }

    private static long word(Vector column, int row) {
        if (column instanceof LongVector longs) {
            return longs.values()[row];
        } else if (column instanceof BytesVector bytes) {
            return bytes.get(row).hash();
        } else if (column instanceof Int128Vector wide) {
            return Hashing.combine(wide.high(row), wide.lows()[row]);
        }
        return Doubles.orderKey(((DoubleVector) column).values()[row]);
    }
}
