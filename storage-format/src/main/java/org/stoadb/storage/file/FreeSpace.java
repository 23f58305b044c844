package org.stoadb.storage.file;

import java.util.ArrayList;
import java.util.Collection;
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
    private final long floor;
    private final TreeMap<Long, Hole> holesByStart = new TreeMap<>();
    private final TreeSet<Hole> holesByRoom = new TreeSet<>();

    /** Everything from here on is free. */
    private long end;

    /** The unused rest of the last sector that the current commit took. */
    private long restStart;

    private long restEnd;
    private boolean fillsFromStart;

    /** A free range, of which {@code room} bytes are whole sectors. */
    private record Hole(long start, long end, long room) implements Comparable<Hole> {
        @Override
        public int compareTo(Hole other) {
            return room != other.room ? Long.compare(room, other.room) : Long.compare(start, other.start);
        }
    }

    private FreeSpace(int sectorBytes, long floor) {
        this.sectorBytes = sectorBytes;
        this.floor = floor;
        this.end = floor;
    }

    /** All from an offset on. Nothing before it ever becomes free. */
    static FreeSpace from(long offset, int sectorBytes) {
        return new FreeSpace(
                sectorBytes, Math.max(Header.FIRST_BLOCK_OFFSET, (offset + sectorBytes - 1) & -sectorBytes));
    }

    /** The gaps between blocks. */
    static FreeSpace around(Collection<Block> used, int sectorBytes) {
        List<Block> blocks = new ArrayList<>(used);
        blocks.sort(Comparator.comparingLong(block -> block.offset));
        FreeSpace space = from(0, sectorBytes);
        for (Block block : blocks) {
            space.addHole(space.end, block.offset);
            space.end = Math.max(space.end, block.offset + block.footprint());
        }
        return space;
    }

    /** Makes the current commit take the first hole that fits, and not the smallest. */
    synchronized void fillFromStart() {
        fillsFromStart = true;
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
        fillsFromStart = false;
    }

    synchronized void free(Block block) {
        if (block.offset >= floor) {
            free(block.offset, block.offset + block.footprint());
        }
    }

    /** Takes whole sectors from the smallest hole that has enough, or else from the end. */
    private long take(long bytes) {
        Hole hole = fillsFromStart ? firstHole(bytes) : holesByRoom.ceiling(new Hole(0, 0, bytes));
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

    private @Nullable Hole firstHole(long bytes) {
        return holesByRoom.tailSet(new Hole(0, 0, bytes)).stream()
                .min(Comparator.comparingLong(Hole::start))
                .orElse(null);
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
    static long footprint(int length) {
        return Math.max(Long.BYTES, (length + 7L) & -Long.BYTES);
    }
}
