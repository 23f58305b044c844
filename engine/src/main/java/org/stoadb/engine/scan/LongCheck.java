package org.stoadb.engine.scan;

import static java.util.Objects.requireNonNull;

import org.stoadb.engine.pipeline.ValueFilter;
import org.stoadb.storage.encoding.ChunkReader;
import org.stoadb.storage.statistics.ChunkStatistics;
import org.stoadb.vector.ValueSet;

/** A column of longs must lie in a set. */
record LongCheck(int column, ValueFilter filter, boolean isOptional) implements ColumnCheck {
    @Override
    public boolean rejectsAll(ChunkStatistics chunk) {
        ValueSet set = filter.values();
        return set != null && !set.overlaps(chunk.minLong(), chunk.maxLong());
    }

    @Override
    public boolean acceptsAll(ChunkStatistics chunk) {
        ValueSet set = filter.values();
        return set == null || ((isOptional || chunk.nullCount() == 0) && set.covers(chunk.minLong(), chunk.maxLong()));
    }

    @Override
    public ValueSet setFor(ChunkReader chunk) {
        return requireNonNull(filter.values());
    }
}
