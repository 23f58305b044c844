package org.stoadb.engine.window;

/**
 * The frames of consecutive rows, in the positions of {@link KeptRows}. A frame is one range, or up to three if it
 * excludes rows. The arrays are indexed by piece and then by frame; the pieces ascend, and none ends before it starts.
 */
record Frames(int[][] starts, int[][] ends) {
    int count() {
        return starts[0].length;
    }

    int pieceCount() {
        return starts.length;
    }

    int size(int frame) {
        int size = 0;
        for (int piece = 0; piece < starts.length; piece++) {
            size += ends[piece][frame] - starts[piece][frame];
        }
        return size;
    }

    /** The position of a frame's row, counted from 0. */
    int position(int frame, int index) {
        int piece = 0;
        int position = starts[0][frame] + index;
        while (position >= ends[piece][frame]) {
            position += starts[piece + 1][frame] - ends[piece][frame];
            piece++;
        }
        return position;
    }

    boolean repeatsPrevious(int frame) {
        for (int piece = 0; frame > 0 && piece < starts.length; piece++) {
            if (starts[piece][frame] != starts[piece][frame - 1] || ends[piece][frame] != ends[piece][frame - 1]) {
                return false;
            }
        }
        return frame > 0;
    }
}
