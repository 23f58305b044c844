package org.stoadb.engine.memory;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stoadb.type.Form;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Vector;

/**
 * Large vectors that one query is done with, for the next to fill. New ones that live as long as a query are copied by
 * each young collection, which makes the heap grow into pages never touched; that can cost more than the query's work.
 * Spares are outside the budget, since the collector frees them when it needs the room.
 */
public final class SpareVectors {
    private static final int CAPACITY_STEP = 8192;
    private static final Map<Shelf, Deque<SoftReference<Vector>>> SPARES = new HashMap<>();

    private record Shelf(Form form, int capacity) {}

    private SpareVectors() {}

    /** The capacity to give a vector of that many rows, so that it can serve again. */
    public static int capacityFor(int rowCount) {
        return rowCount < CAPACITY_STEP / 2 ? rowCount : (rowCount + CAPACITY_STEP - 1) / CAPACITY_STEP * CAPACITY_STEP;
    }

    /** A spare of that capacity or else a new vector, which the caller must reset. */
    public static Vector take(Form form, int capacity) {
        Vector spare = isKept(capacity) ? poll(new Shelf(form, capacity)) : null;
        return spare == null ? Vector.of(form) : spare;
    }

    /** Takes a vector that nothing reads or borrows from any longer. */
    public static void giveBack(Vector vector) {
        boolean ownsText = vector instanceof BytesVector text && text.dictionary() == null;
        if (isKept(vector.capacity()) && !ownsText) {
            synchronized (SPARES) {
                SPARES.computeIfAbsent(new Shelf(vector.form(), vector.capacity()), key -> new ArrayDeque<>())
                        .push(new SoftReference<>(vector));
            }
        }
    }

    private static boolean isKept(int capacity) {
        return capacity > 0 && capacity % CAPACITY_STEP == 0;
    }

    private static @Nullable Vector poll(Shelf shelf) {
        synchronized (SPARES) {
            Deque<SoftReference<Vector>> spares = SPARES.get(shelf);
            Vector vector = null;
            while (vector == null && spares != null && !spares.isEmpty()) {
                vector = spares.pop().get();
            }
            return vector;
        }
    }
}
