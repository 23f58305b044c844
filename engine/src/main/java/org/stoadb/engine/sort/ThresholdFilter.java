package org.stoadb.engine.sort;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.pipeline.ValueFilter;
import org.stoadb.vector.ValueSet;

/** Tells the scan under a top-N the worst first key that can still get in, by the best that any thread knows. */
final class ThresholdFilter implements ValueFilter {
    private final SortKey key;
    private volatile @Nullable ValueSet values;

    ThresholdFilter(SortKey key) {
        this.key = key;
    }

    @Override
    public @Nullable ValueSet values() {
        return values;
    }

    synchronized void tighten(long worst) {
        ValueSet current = values;
        if (current == null || current.contains(worst)) {
            values = key.descending()
                    ? ValueSet.between(worst, Long.MAX_VALUE)
                    : ValueSet.between(Long.MIN_VALUE, worst);
        }
    }
}
