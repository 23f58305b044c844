package org.stoadb.engine.pipeline;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/**
 * Rows split into morsels, which several cursors read once between them.
 *
 * @param parallelism the most cursors that could find work
 */
public record Stage(int parallelism, Supplier<Cursor> cursors) {
    /** A stage of a known number of morsels. Each cursor is given the counter that its {@code claim} draws from. */
    public static Stage ofMorsels(int morselCount, Function<IntSupplier, Cursor> cursors) {
        AtomicInteger next = new AtomicInteger();
        IntSupplier counter = () -> {
            int morsel = next.getAndIncrement();
            return morsel < morselCount ? morsel : Cursor.NO_MORSEL;
        };
        return new Stage(morselCount, () -> cursors.apply(counter));
    }
}
