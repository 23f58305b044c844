package org.stoadb.engine.scan;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Selector;
import org.stoadb.engine.pipeline.ValueFilter.Sieve;
import org.stoadb.storage.encoding.ChunkReader;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.ValueSet;

/** A column of longs should pass a join's Bloom filter. */
record SieveCheck(int column, Sieve sieve) implements ColumnCheck.Decoding {
    @Override
    public boolean isOptional() {
        return true;
    }

    @Override
    public @Nullable ValueSet setFor(ChunkReader chunk) {
        return null;
    }

    @Override
    public Selector newSelector() {
        return (batch, rows) -> sieve.select(((LongVector) batch.column(0)).values(), batch.rowCount(), rows);
    }

    @Override
    public double decodingCost() {
        return 1.5;
    }
}
