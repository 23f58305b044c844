package org.stoadb.storage.file;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.stoadb.storage.disk.Disk;

/**
 * Works out, for whoever has the turn to write, what may be overwritten. A replaced block waits only for the readers of
 * the commits that had it, so one that stays for long keeps just its own snapshot alive.
 */
final class Space {
    private static final long UNKNOWN = -1;

    private final Disk disk;
    private final List<Replaced> unplaced = new ArrayList<>();
    private final Map<Long, List<Replaced>> waitingByReader = new HashMap<>();
    private FreeSpace free;

    /** The commit that all this is true of. */
    private long commit = UNKNOWN;

    /** The blocks with children that were last walked, so that a peer's commit costs reading only what it changed. */
    private Map<Block, List<Block>> knownChildren = Map.of();

    /** A block that no commit after {@code lastCommit} has. */
    private record Replaced(Block block, long lastCommit) {}

    Space(Disk disk) {
        this.disk = disk;
        this.free = FreeSpace.from(0, disk.sectorBytes());
    }

    /** Starts a turn. If it is not known what is in use, all that the file holds is kept. */
    FreeSpace prepare(Header latest, @Nullable List<Pins.Tree> readers) throws IOException {
        if (readers == null) {
            return appendFrom(disk.length());
        }
        TreeSet<Long> read = new TreeSet<>();
        readers.forEach(tree -> read.add(tree.commit()));
        // A tree beyond the latest commit is that of a cursor whose transaction was rolled back.
        if ((commit != latest.commit() || read.higher(commit) != null) && !derive(latest, readers)) {
            return appendFrom(disk.length());
        }
        waitingByReader.entrySet().removeIf(entry -> {
            boolean hasLeft = !read.contains(entry.getKey());
            if (hasLeft) {
                unplaced.addAll(entry.getValue());
            }
            return hasLeft;
        });
        for (Replaced replaced : unplaced) {
            Long reader = read.ceiling(replaced.block().commit);
            if (reader == null || reader > replaced.lastCommit()) {
                free.free(replaced.block());
            } else {
                waitingByReader
                        .computeIfAbsent(reader, key -> new ArrayList<>())
                        .add(replaced);
            }
        }
        unplaced.clear();
        return free;
    }

    /** Keeps this turn from writing before an offset. */
    FreeSpace appendFrom(long offset) {
        forget();
        free = FreeSpace.from(offset, disk.sectorBytes());
        return free;
    }

    void committed(long number) {
        if (commit != UNKNOWN) {
            commit = number;
        }
    }

    /** Takes blocks that readers of commits up to the given one may still see. */
    void retire(List<Block> blocks, long lastCommit) {
        blocks.forEach(block -> unplaced.add(new Replaced(block, lastCommit)));
    }

    private void forget() {
        commit = UNKNOWN;
        unplaced.clear();
        waitingByReader.clear();
    }

    /** Starts afresh from the trees. Returns false if damage hides part of one. */
    private boolean derive(Header latest, List<Pins.Tree> readers) {
        forget();
        Map<Block, List<Block>> walked = new HashMap<>();
        Set<Block> used = new HashSet<>();
        Block root = latest.root();
        if (root != null && !walk(root, walked, used, new ArrayList<>())) {
            return false;
        }
        readers.sort(Comparator.comparingLong(Pins.Tree::commit).reversed());
        for (Pins.Tree tree : readers) {
            List<Block> replaced = new ArrayList<>();
            if (!walk(tree.root(), walked, used, replaced)) {
                return false;
            }
            retire(replaced, tree.commit());
        }
        free = FreeSpace.around(used, disk.sectorBytes());
        knownChildren = walked;
        commit = latest.commit();
        return true;
    }

    private boolean walk(Block block, Map<Block, List<Block>> walked, Set<Block> used, List<Block> added) {
        if (used.add(block)) {
            added.add(block);
        }
        if (!block.hasChildren() || walked.containsKey(block)) {
            return true;
        }
        List<Block> children = knownChildren.containsKey(block) ? knownChildren.get(block) : block.childrenIfWhole();
        if (children == null) {
            return false;
        }
        walked.put(block, children);
        return children.stream().allMatch(child -> walk(child, walked, used, added));
    }
}
