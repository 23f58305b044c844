package org.stoadb.engine.aggregate.statistics;

import com.dynatrace.hash4j.distinctcount.UltraLogLog;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.aggregate.function.Accumulator;
import org.stoadb.engine.aggregate.function.Groups;
import org.stoadb.engine.aggregate.function.Holistic;
import org.stoadb.engine.key.KeyHashes;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** Counts a group's distinct hashes exactly while they take less room than a sketch, and then with the sketch. */
final class DistinctEstimate implements Holistic {
    private static final int PRECISION = 12;
    private static final int SKETCH_BYTES = 1 << PRECISION;
    private static final int BYTES_PER_HASH = 24;
    private static final int BYTES_PER_GROUP = 64;

    private @Nullable LongSet[] sets = {};
    private @Nullable UltraLogLog[] sketches = {};
    private long[] hashes = {};
    private long stateBytes;

    @Override
    public void resize(int capacity) {
        sets = Arrays.copyOf(sets, capacity);
        sketches = Arrays.copyOf(sketches, capacity);
    }

    @Override
    public void add(Vector[] arguments, Groups groups) {
        if (hashes.length < groups.rowCount()) {
            hashes = new long[groups.ids().length];
        }
        KeyHashes.hash(arguments, 0, groups.rowCount(), hashes);
        for (int i = 0; i < groups.rowCount(); i++) {
            add(groups.ids()[i], hashes[i]);
        }
    }

    private void add(int group, long hash) {
        UltraLogLog sketch = sketches[group];
        if (sketch != null) {
            sketch.add(hash);
            return;
        }
        LongSet set = sets[group];
        if (set == null) {
            set = new LongOpenHashSet(1);
            sets[group] = set;
        }
        stateBytes += set.add(hash) ? BYTES_PER_HASH : 0;
        if (set.size() > SKETCH_BYTES / BYTES_PER_HASH) {
            sketchOf(group);
        }
    }

    private UltraLogLog sketchOf(int group) {
        UltraLogLog sketch = sketches[group];
        if (sketch == null) {
            sketch = UltraLogLog.create(PRECISION);
            LongSet set = sets[group] == null ? LongSet.of() : sets[group];
            for (long hash : set.toLongArray()) {
                sketch.add(hash);
            }
            stateBytes += SKETCH_BYTES - (long) BYTES_PER_HASH * set.size();
            sketches[group] = sketch;
            sets[group] = null;
        }
        return sketch;
    }

    @Override
    public void merge(Accumulator other, int[] otherGroups, int[] groups, int count) {
        DistinctEstimate that = (DistinctEstimate) other;
        for (int i = 0; i < count; i++) {
            UltraLogLog sketch = that.sketches[otherGroups[i]];
            LongSet set = that.sets[otherGroups[i]];
            if (sketch != null) {
                sketchOf(groups[i]).add(sketch);
            } else if (set != null) {
                for (long hash : set.toLongArray()) {
                    add(groups[i], hash);
                }
            }
        }
    }

    @Override
    public void finish(int firstGroup, int count, Vector target) {
        target.reset(count);
        for (int i = 0; i < count; i++) {
            UltraLogLog sketch = sketches[firstGroup + i];
            LongSet set = sets[firstGroup + i];
            long exact = set == null ? 0 : set.size();
            ((LongVector) target).values()[i] = sketch == null ? exact : Math.round(sketch.getDistinctCountEstimate());
        }
    }

    @Override
    public long retainedBytes() {
        return (long) BYTES_PER_GROUP * sets.length + stateBytes;
    }
}
