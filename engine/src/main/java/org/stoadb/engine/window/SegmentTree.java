package org.stoadb.engine.window;

import org.stoadb.engine.aggregate.function.Accumulator;
import org.stoadb.vector.Vector;

/**
 * An aggregate over any frames, in a logarithmic number of merges for each. The nodes are the groups of one
 * accumulator: of n positions, p is node n + p, and each node i below n sums up nodes 2i and 2i + 1.
 */
final class SegmentTree implements WindowColumn {
    private final AggregateInput input;
    private final FrameFinder finder;
    private final int leafCount;
    private final Accumulator nodes;

    SegmentTree(AggregateInput input, FrameFinder finder, Block block) {
        this.input = input;
        this.finder = finder;
        this.leafCount = input.kept().count();
        this.nodes = input.newAccumulator(2 * leafCount);
        block.reserve(nodes.retainedBytes());
        input.addEachToOwnGroup(nodes, leafCount);
        Merges merges = new Merges(nodes, nodes);
        for (int node = leafCount - 1; node > 0; node--) {
            merges.add(2 * node, node);
            merges.add(2 * node + 1, node);
        }
        merges.flush();
    }

    @Override
    public void compute(int firstRow, int count, Vector target) {
        Frames frames = finder.find(firstRow, count);
        Accumulator results = input.newAccumulator(count);
        Merges merges = new Merges(nodes, results);
        for (int piece = 0; piece < frames.pieceCount(); piece++) {
            int[] starts = frames.starts()[piece];
            int[] ends = frames.ends()[piece];
            for (int frame = 0; frame < count; frame++) {
                cover(leafCount + starts[frame], leafCount + ends[frame], frame, merges);
            }
        }
        merges.flush();
        results.finish(0, count, target);
        for (int frame = 0; frame < count; frame++) {
            if (frames.size(frame) == 0) {
                input.noteEmpty(target, frame);
            }
        }
    }

    /** Merges, from left to right, the largest nodes that lie wholly within a range of leaves. */
    private static void cover(int firstLeaf, int endLeaf, int frame, Merges merges) {
        for (int leaf = firstLeaf; leaf < endLeaf; ) {
            int fitting = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(endLeaf - leaf);
            int height = Math.min(Integer.numberOfTrailingZeros(leaf), fitting);
            merges.add(leaf >>> height, frame);
            leaf += 1 << height;
        }
    }
}
