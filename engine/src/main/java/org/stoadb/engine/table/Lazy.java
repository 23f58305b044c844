package org.stoadb.engine.table;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that the first thread to need it computes, and that all threads then share. */
final class Lazy<T> {
    private @Nullable Supplier<T> compute;
    private volatile @Nullable T value;

    Lazy(Supplier<T> compute) {
        this.compute = compute;
    }

    static <T> Lazy<T> of(T value) {
        Lazy<T> lazy = new Lazy<>(() -> value);
        lazy.value = value;
        return lazy;
    }

    T get() {
        T known = value;
        return known != null ? known : computeOnce();
    }

    /** The value if it has been computed. */
    @Nullable
    T peek() {
        return value;
    }

    private synchronized T computeOnce() {
        T known = value;
        if (known == null) {
            known = requireNonNull(compute).get();
            value = known;
            compute = null;
        }
        return known;
    }
}
