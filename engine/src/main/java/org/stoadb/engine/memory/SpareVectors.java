package org.stoadb.engine.memory;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import org.stoadb.type.Form;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Vector;

/**
 * Large vectors that one query is done with, for the next to fill. New ones that live as long as a query are copied by
 * each young collection, which makes the heap grow into pages never touched; that can cost more than the query's work.
 * Spares are outside the budget, since the collector frees them when it needs the room.
 */
public final class SpareVectors {
    private static final int ROWS = 1 << 16;

    private static final Map<Form, Deque<SoftReference<Vector>>> SPARES = new EnumMap<>(Form.class);

    private SpareVectors() {}

    /** A vector to be reset and filled with about that many rows: a spare, unless they would leave it half empty. */
    public static Vector take(Form form, int rowCount) {
        return rowCount > ROWS / 2 && rowCount <= ROWS ? takeSpare(form) : Vector.of(form);
    }

    private static synchronized Vector takeSpare(Form form) {
        for (SoftReference<Vector> spare; (spare = sparesOf(form).poll()) != null; ) {
            Vector vector = spare.get();
            if (vector != null) {
                return vector;
            }
        }
        Vector vector = Vector.of(form);
        vector.ensureCapacity(form == Form.BYTES ? 0 : ROWS);
        return vector;
    }

    /** Takes a vector that nothing reads or borrows from any longer. */
    public static synchronized void giveBack(Vector vector) {
        boolean ownsText = vector instanceof BytesVector text && text.dictionary() == null;
        if (vector.capacity() == ROWS && !ownsText) {
            sparesOf(vector.form()).push(new SoftReference<>(vector));
        }
    }

    private static Deque<SoftReference<Vector>> sparesOf(Form form) {
        return SPARES.computeIfAbsent(form, key -> new ArrayDeque<>());
    }
}
