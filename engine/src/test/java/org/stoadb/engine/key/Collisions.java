package org.stoadb.engine.key;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.stoadb.type.Form;
import org.stoadb.type.Hashing;
import org.stoadb.vector.Vector;

/** Different keys of two columns that have one hash. */
public final class Collisions {
    private Collisions() {}

    public static long[][] pairs(int count) {
        long[][] pairs = new long[count][];
        Arrays.setAll(pairs, first -> new long[] {first, -Hashing.combine(0, first) * 0x9E3779B97F4A7C15L});
        long[] hashes = new long[count];
        KeyHashes.hash(columns(pairs), 0, count, hashes);
        assertThat(hashes).containsOnly(hashes[0]);
        return pairs;
    }

    static Vector[] columns(long[]... pairs) {
        Vector[] columns = new Vector[2];
        Arrays.setAll(
                columns,
                i -> Vector.ofValues(
                        Form.LONG, Arrays.stream(pairs).map(pair -> pair[i]).toArray()));
        return columns;
    }
}
