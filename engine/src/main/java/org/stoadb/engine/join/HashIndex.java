package org.stoadb.engine.join;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.key.CodeMap;
import org.stoadb.engine.key.KeyEquality;
import org.stoadb.engine.key.KeyHashes;
import org.stoadb.engine.key.Partitions;
import org.stoadb.vector.Vector;

/** A hash table for each partition. Where codes are hashes, a key whose code is taken moves on to another code. */
final class HashIndex extends JoinIndex {
    private static final long PARTITION_SCATTER = 0xD6E8FEB86659FD93L;
    private static final int MAX_PRESIZED_ROWS = 1 << 20;

    private final CodeMap[] maps;
    private final Vector @Nullable [] hashedKeys;

    /** {@code hashedKeys} are the build keys if codes are their hashes, and null if codes identify keys. */
    HashIndex(int rowCount, int partitionCount, Vector @Nullable [] hashedKeys) {
        super(rowCount);
        this.maps = new CodeMap[partitionCount];
        this.hashedKeys = hashedKeys;
    }

    @Override
    byte partitionOf(long code) {
        return Partitions.ofHash((code * PARTITION_SCATTER) >>> 57, maps.length);
    }

    @Override
    void insert(long[] codes, Partitions partitions, int partition) {
        int[] rows = partitions.rows();
        int start = partitions.start(partition);
        CodeMap map = new CodeMap(Math.min(partitions.end(partition) - start, MAX_PRESIZED_ROWS));
        Vector[] keys = hashedKeys == null || KeyHashes.areExact(hashedKeys) ? null : hashedKeys;
        for (int i = partitions.end(partition) - 1; i >= start; i--) {
            int row = rows[i];
            long code = keys == null ? codes[row] : ownCode(map, codes[row], keys, row, keys);
            int successor = map.put(code, row);
            if (successor != CodeMap.ABSENT) {
                chain(row, successor);
            }
        }
        maps[partition] = map;
    }

    @Override
    int find(long[] codes, int count, int[] probeRows, int[] firstRows) {
        int found = 0;
        for (int row = 0; row < count; row++) {
            int first = maps[partitionOf(codes[row])].get(codes[row]);
            probeRows[found] = row;
            firstRows[found] = first;
            found += ~first >>> 31;
        }
        return found;
    }

    /** Corrects the result of {@link #find} where equal hashes belong to different keys. */
    int verify(Vector[] probeKeys, long[] codes, int found, int[] probeRows, int[] firstRows) {
        if (hashedKeys == null || KeyEquality.allEqual(probeKeys, probeRows, hashedKeys, firstRows, found)) {
            return found;
        }
        int kept = 0;
        for (int i = 0; i < found; i++) {
            int row = probeRows[i];
            CodeMap map = maps[partitionOf(codes[row])];
            int first = map.get(ownCode(map, codes[row], probeKeys, row, hashedKeys));
            if (first != CodeMap.ABSENT) {
                probeRows[kept] = row;
                firstRows[kept++] = first;
            }
        }
        return kept;
    }

    /** The first code in the sequence from {@code hash} that is free or belongs to the row's key. */
    private static long ownCode(CodeMap map, long hash, Vector[] keys, int row, Vector[] buildKeys) {
        long code = hash;
        for (int holder;
                (holder = map.get(code)) != CodeMap.ABSENT && !KeyEquality.equal(keys, row, buildKeys, holder); ) {
            code = KeyHashes.next(code);
        }
        return code;
    }
}
