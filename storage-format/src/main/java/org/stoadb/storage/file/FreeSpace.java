package org.stoadb.storage.file;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The ranges of the file that no block occupies. They are derived from the tree and never stored, so a crash cannot
 * leak any. The blocks of one commit lie close together, but only sectors that are wholly free are handed out: a torn
 * write must not harm an earlier commit.
 */
final class FreeSpace {
    private final int sectorBytes;
    private final TreeMap<Long, Hole> holesByStart = new TreeMap<>();
    private final TreeSet<Hole> holesByRoom = new TreeSet<>();

    /** Everything from here on is free. */
    private long end;

    /** The unused rest of the last sector that the current commit took. */
    private long restStart;

    private long restEnd;

    /** A free range, of which {@code room} bytes are whole sectors. */
    private record Hole(long start, long end, long room) implements Comparable<Hole> {
        @Override
        public int compareTo(Hole other) {
            return room != other.room ? Long.compare(room, other.room) : Long.compare(start, other.start);
        }
    }

    FreeSpace(int sectorBytes) {
        this.sectorBytes = sectorBytes;
    }

    /** Starts with the gaps between the blocks of a tree. */
    synchronized void findAround(@Nullable Block root) {
        List<Block> blocks = new ArrayList<>();
        if (root != null) {
            blocks.add(root);
        }
        for (int i = 0; i < blocks.size(); i++) {
            blocks.addAll(blocks.get(i).children());
        }
        blocks.sort(Comparator.comparingLong(block -> block.offset));
        end = Header.FIRST_BLOCK_OFFSET;
        for (Block block : blocks) {
            addHole(end, block.offset);
            end = block.offset + footprint(block.length);
        }
    }

    synchronized long end() {
        return end;
    }

    /** Returns the offset for a block of that length. */
    synchronized long allocate(int length) {
        long size = footprint(length);
        if (size > restEnd - restStart) {
            long sectors = roundUp(size);
            long start = take(sectors);
            if (start != restEnd) {
                free(restStart, restEnd);
                restStart = start;
            }
            restEnd = start + sectors;
        }
        restStart += size;
        return restStart - size;
    }

    synchronized void endCommit() {
        free(restStart, restEnd);
        restStart = 0;
        restEnd = 0;
    }

    synchronized void free(Block block) {
        free(block.offset, block.offset + footprint(block.length));
    }

    /** Takes whole sectors from the smallest hole that has enough, or else from the end. */
    private long take(long bytes) {
        Hole hole = holesByRoom.ceiling(new Hole(0, 0, bytes));
        long from = hole == null ? end : hole.start();
        long start = roundUp(from);
        if (hole == null) {
            end = start + bytes;
        } else {
            remove(hole);
            addHole(start + bytes, hole.end());
        }
        addHole(from, start);
        return start;
    }

    private void free(long from, long to) {
        if (from == to) {
            return;
        }
        Map.Entry<Long, Hole> before = holesByStart.lowerEntry(from);
        long start = before != null && before.getValue().end() == from
                ? remove(before.getValue()).start()
                : from;
        Hole after = holesByStart.get(to);
        if (to == end) {
            end = start;
        } else {
            addHole(start, after == null ? to : remove(after).end());
        }
    }

    private void addHole(long from, long to) {
        if (from < to) {
            Hole hole = new Hole(from, to, (to & -sectorBytes) - roundUp(from));
            holesByStart.put(from, hole);
            holesByRoom.add(hole);
        }
    }

    private Hole remove(Hole hole) {
        holesByStart.remove(hole.start());
        holesByRoom.remove(hole);
        return hole;
    }

    private long roundUp(long bytes) {
        return (bytes + sectorBytes - 1) & -sectorBytes;
    }

    /** Blocks start at multiples of 8, each at its own. */
    private static long footprint(int length) {
        return Math.max(Long.BYTES, (length + 7L) & -Long.BYTES);
    }
}
