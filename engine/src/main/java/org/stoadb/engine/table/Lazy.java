package org.stoadb.engine.table;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that the first thread to need it computes, and that all threads then share. */
final class Lazy<T> {
    private final Supplier<T> compute;
    private volatile @Nullable T value;

    Lazy(Supplier<T> compute) {
        this.compute = compute;
    }

    T get() {
        T known = value;
        return known != null ? known : computeOnce();
    }

    private synchronized T computeOnce() {
        T known = value;
        if (known == null) {
            known = compute.get();
            value = known;
        }
        return known;
    }
}
