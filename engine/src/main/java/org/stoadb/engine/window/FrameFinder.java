package org.stoadb.engine.window;

import org.stoadb.engine.sort.Segments;
import org.stoadb.engine.window.Frame.Exclusion;

/** Finds the frames of the rows of a block. */
final class FrameFinder {
    private final FrameEdge start;
    private final FrameEdge end;
    private final Exclusion exclusion;
    private final Block block;
    private final KeptRows kept;

    FrameFinder(Frame frame, Block block, KeptRows kept) {
        this.start = FrameEdges.of(frame.unit(), frame.start(), false, block);
        this.end = FrameEdges.of(frame.unit(), frame.end(), true, block);
        this.exclusion = frame.exclusion();
        this.block = block;
        this.kept = kept;
    }

    /** Where one edge of the frames lies: at a frame's first row, or just after its last. */
    interface FrameEdge {
        void locate(int firstRow, int[] edges);
    }

    Frames find(int firstRow, int count) {
        int[] starts = new int[count];
        int[] ends = new int[count];
        start.locate(firstRow, starts);
        end.locate(firstRow, ends);
        for (int i = 0; i < count; i++) {
            starts[i] = kept.before(starts[i]);
            ends[i] = Math.max(starts[i], kept.before(ends[i]));
        }
        return exclusion == Exclusion.NO_OTHERS
                ? new Frames(new int[][] {starts}, new int[][] {ends})
                : exclude(firstRow, starts, ends);
    }

    /** Cuts each frame into the rows before the excluded ones, the current row if it stays, and the rows after. */
    private Frames exclude(int firstRow, int[] starts, int[] ends) {
        int count = starts.length;
        int[][] pieceStarts = {starts, new int[count], new int[count]};
        int[][] pieceEnds = {new int[count], new int[count], ends};
        Segments peers = exclusion == Exclusion.CURRENT_ROW ? null : block.peers();
        int staying = exclusion == Exclusion.TIES ? 1 : 0;
        for (int i = 0, row = firstRow; i < count; i++, row++) {
            pieceEnds[0][i] = within(peers == null ? row : peers.startAround(row), starts[i], ends[i]);
            pieceStarts[1][i] = within(row, starts[i], ends[i]);
            pieceEnds[1][i] = within(row + staying, starts[i], ends[i]);
            pieceStarts[2][i] = within(peers == null ? row + 1 : peers.endAround(row), starts[i], ends[i]);
        }
        return new Frames(pieceStarts, pieceEnds);
    }

    private int within(int row, int firstPosition, int endPosition) {
        return Math.max(firstPosition, Math.min(endPosition, kept.before(row)));
    }
}
