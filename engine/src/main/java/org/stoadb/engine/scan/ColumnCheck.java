package org.stoadb.engine.scan;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Selector;
import org.stoadb.storage.encoding.ChunkReader;
import org.stoadb.storage.statistics.ChunkStatistics;
import org.stoadb.vector.ValueSet;

/** A condition on one column that cannot fail, so that a scan may apply it at any time. Threads share it. */
sealed interface ColumnCheck permits LongCheck, NotNullCheck, ColumnCheck.Decoding {
    /** The column, among the scan's output. */
    int column();

    /** Whether it is only a hint, which may be dropped if it rejects little. */
    boolean isOptional();

    default boolean rejectsAll(ChunkStatistics chunk) {
        return false;
    }

    default boolean acceptsAll(ChunkStatistics chunk) {
        return false;
    }

    /** The values or codes of a chunk that pass; or null, from a {@link Decoding} check, if the chunk must be decoded. */
    @Nullable
    ValueSet setFor(ChunkReader chunk);

    /** A check that some chunks can answer only when decoded. */
    sealed interface Decoding extends ColumnCheck permits SieveCheck, TextCheck {
        /** One thread's check of a batch that has this column alone. */
        Selector newSelector();

        /** About how many nanoseconds a row takes, decoding included. */
        double decodingCost();
    }
}
