package org.stoadb.shell.print;

import java.util.function.Consumer;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.value.TextBuilder;

/** Lays out one result that has at least one row. */
interface Printer {
    default void start(TextBuilder out) {}

    void row(Batch batch, int row, TextBuilder out);

    /** Gives the text that follows the rows, in as many pieces as it likes. */
    default void end(Consumer<String> out) {}
}
