package org.stoadb.engine.scan;

import org.jspecify.annotations.Nullable;
import org.stoadb.storage.encoding.ChunkReader;
import org.stoadb.storage.statistics.ChunkStatistics;
import org.stoadb.vector.ValueSet;

/** A column must have a value, which a chunk can tell without decoding it. */
record NotNullCheck(int column) implements ColumnCheck {
    @Override
    public boolean isOptional() {
        return false;
    }

    @Override
    public boolean rejectsAll(ChunkStatistics chunk) {
        return chunk.min() == null;
    }

    @Override
    public boolean acceptsAll(ChunkStatistics chunk) {
        return chunk.nullCount() == 0;
    }

    @Override
    public @Nullable ValueSet setFor(ChunkReader chunk) {
        return null;
    }
}
