package org.stoadb.storage.file;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** The steps that pack a file's blocks at its start. Each needs the readers of earlier commits to have left. */
public enum Compaction {
    /** Changes nothing, but makes all present readers those of an earlier commit. */
    MARK {
        @Override
        void run(Block root, BlockWriter writer, Runnable checkCancelled) {
            move(root, root::equals, writer, checkCancelled);
        }
    },
    /** Moves the blocks that lie where the packed ones will be to the end of the file. */
    CLEAR {
        @Override
        void run(Block root, BlockWriter writer, Runnable checkCancelled) {
            List<Block> blocks = inFileOrder(root);
            long packedEnd = endOfPackedStart(blocks);
            long liveBytes = blocks.stream().mapToLong(Block::footprint).sum();
            long end = liveBytes + liveBytes / BYTES_PER_WASTED_BYTE + SPARE_BYTES;
            writer.appendFrom(end);
            move(root, block -> block.offset >= packedEnd && block.offset < end, writer, checkCancelled);
        }
    },
    PACK {
        @Override
        void run(Block root, BlockWriter writer, Runnable checkCancelled) {
            long packedEnd = endOfPackedStart(inFileOrder(root));
            writer.fillFromStart();
            move(root, block -> block.offset >= packedEnd, writer, checkCancelled);
        }
    },
    CUT {
        @Override
        void run(Block root, BlockWriter writer, Runnable checkCancelled) {
            writer.cutFreeEnd();
        }
    };

    private static final int BYTES_PER_WASTED_BYTE = 64;
    private static final int SPARE_BYTES = 64 << 10;

    /** Takes the step, and commits it. */
    public void run(BlockWriter writer, Runnable checkCancelled) {
        Block root = writer.base.root();
        if (root != null) {
            run(root, writer, checkCancelled);
        }
    }

    abstract void run(Block root, BlockWriter writer, Runnable checkCancelled);

    private static void move(Block root, Predicate<Block> which, BlockWriter writer, Runnable checkCancelled) {
        Block moved = writer.copy(root, which, checkCancelled);
        if (!moved.equals(root)) {
            writer.commit(moved);
        }
    }

    /** Where the part of the file ends that wastes too little to be worth moving. */
    private static long endOfPackedStart(List<Block> blocks) {
        long packedEnd = Header.FIRST_BLOCK_OFFSET;
        long usedBytes = Header.FIRST_BLOCK_OFFSET;
        for (Block block : blocks) {
            if (block.offset - usedBytes <= usedBytes / BYTES_PER_WASTED_BYTE) {
                packedEnd = block.offset + block.footprint();
            }
            usedBytes += block.footprint();
        }
        return packedEnd;
    }

    static List<Block> inFileOrder(Block root) {
        List<Block> blocks = new ArrayList<>(List.of(root));
        for (int i = 0; i < blocks.size(); i++) {
            blocks.addAll(blocks.get(i).children());
        }
        blocks.sort(Comparator.comparingLong(block -> block.offset));
        return blocks;
    }
}
