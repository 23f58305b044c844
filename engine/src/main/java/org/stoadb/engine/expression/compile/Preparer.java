package org.stoadb.engine.expression.compile;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.type.Bytes;

/** Turns a text argument into the object that a function takes, such as a pattern, and remembers recent ones. */
public final class Preparer {
    private static final int MAX_REMEMBERED = 256;

    private final Method factory;
    private final Map<Bytes, Object> remembered = new HashMap<>();

    Preparer(Class<?> type) {
        this.factory = RowRoutine.find(type, "of");
    }

    Object prepare(Bytes text) {
        Object prepared = remembered.get(text);
        if (prepared == null) {
            if (remembered.size() == MAX_REMEMBERED) {
                remembered.clear();
            }
            Bytes kept = text.copy();
            prepared = requireNonNull(RowRoutine.invoke(factory, kept));
            remembered.put(kept, prepared);
        }
        return prepared;
    }
}
