package org.stoadb.engine.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.catalog.Namespace;
import org.stoadb.error.SqlState;

/** The states that a transaction can go back to. Catalogs are immutable, so each costs only a reference. */
final class Savepoints {
    private final List<Savepoint> oldestFirst = new ArrayList<>();

    /** The stored objects are null while they are those of the snapshot, which may yet move on. */
    record State(@Nullable Namespace stored, Namespace temporary) {}

    private record Savepoint(Object name, State state) {}

    void add(Object name, State state) {
        oldestFirst.add(new Savepoint(name, state));
    }

    State backTo(Object name) {
        int position = positionOf(name);
        oldestFirst.subList(position + 1, oldestFirst.size()).clear();
        return oldestFirst.get(position).state();
    }

    void release(Object name) {
        oldestFirst.subList(positionOf(name), oldestFirst.size()).clear();
    }

    boolean isEmpty() {
        return oldestFirst.isEmpty();
    }

    List<Namespace> storedStates() {
        return oldestFirst.stream()
                .map(savepoint -> savepoint.state().stored())
                .filter(Objects::nonNull)
                .toList();
    }

    private int positionOf(Object name) {
        for (int position = oldestFirst.size() - 1; position >= 0; position--) {
            if (oldestFirst.get(position).name().equals(name)) {
                return position;
            }
        }
        throw SqlState.UNKNOWN_SAVEPOINT.error("savepoint " + name + " does not exist in this transaction");
    }
}
