package org.stoadb.engine.key;

import java.util.Objects;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** Compares the keys of rows whose hashes are equal. NULL equals NULL. */
public final class KeyEquality {
    private KeyEquality() {}

    /** Whether every listed pair of rows is equal, as it nearly always is. */
    public static boolean allEqual(Vector[] left, int[] leftRows, Vector[] right, int[] rightRows, int count) {
        if (KeyHashes.areExact(left) && KeyHashes.areExact(right)) {
            return true;
        }
        for (int key = 0; key < left.length; key++) {
            if (!allEqual(left[key], leftRows, right[key], rightRows, count)) {
                return false;
            }
        }
        return true;
    }

    public static boolean equal(Vector[] left, int leftRow, Vector[] right, int rightRow) {
        for (int key = 0; key < left.length; key++) {
            if (!equal(left[key], leftRow, right[key], rightRow)) {
                return false;
            }
        }
        return true;
    }

    private static boolean allEqual(Vector left, int[] leftRows, Vector right, int[] rightRows, int count) {
        if (left.nulls() == null && right.nulls() == null) {
            if (left instanceof LongVector longs) {
                return allEqual(longs.values(), leftRows, ((LongVector) right).values(), rightRows, count);
            } else if (left instanceof BytesVector text && shareDictionary(text, (BytesVector) right)) {
                return allEqual(text.codes(), leftRows, ((BytesVector) right).codes(), rightRows, count);
            }
        }
        for (int i = 0; i < count; i++) {
            if (!equal(left, leftRows[i], right, rightRows[i])) {
                return false;
            }
        }
        return true;
    }

    private static boolean allEqual(long[] left, int[] leftRows, long[] right, int[] rightRows, int count) {
        long differences = 0;
        for (int i = 0; i < count; i++) {
            differences |= left[leftRows[i]] ^ right[rightRows[i]];
        }
        return differences == 0;
    }

    private static boolean equal(Vector left, int leftRow, Vector right, int rightRow) {
        if (left.isNull(leftRow) || right.isNull(rightRow)) {
            return left.isNull(leftRow) && right.isNull(rightRow);
        } else if (left instanceof BytesVector text && right instanceof BytesVector other) {
            return shareDictionary(text, other)
                    ? text.codes()[leftRow] == other.codes()[rightRow]
                    : text.get(leftRow).equals(other.get(rightRow));
        }
        return left.compare(leftRow, right, rightRow) == 0;
    }

    private static boolean shareDictionary(BytesVector left, BytesVector right) {
        return left.dictionary() != null && Objects.equals(left.dictionary(), right.dictionary());
    }
}
