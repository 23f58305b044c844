package org.stoadb.storage.encoding.integer;

/** The facts about some longs that tell how large each encoding of them would be. */
final class IntegerProfile {
    private final int count;
    private final long[] frameMins;
    private final long[] frameMaxes;
    private long min = Long.MAX_VALUE;
    private long max = Long.MIN_VALUE;
    private long scale;
    private int changeCount;
    private boolean ascending = true;

    IntegerProfile(long[] values, int count) {
        this.count = count;
        this.frameMins = new long[FrameStream.frameCount(count)];
        this.frameMaxes = new long[frameMins.length];
        for (int frame = 0; frame < frameMins.length; frame++) {
            int from = frame * FrameStream.FRAME_ROWS;
            int to = Math.min(from + FrameStream.FRAME_ROWS, count);
            measureFrame(values, frame, from, to);
            ascending = ascending && ascends(values, from, to);
            scale = scale == 1 || max - min < 0 ? 1 : commonDivisor(values, from, to, scale);
        }
        scale = max - min > 0 ? scale : 1;
    }

    /** 1 if the values differ, else 0, with no branch. */
    static long differs(long left, long right) {
        return ((left - right) | (right - left)) >>> 63;
    }

    private void measureFrame(long[] values, int frame, int from, int to) {
        long least = values[from];
        long greatest = least;
        long previous = values[Math.max(from - 1, 0)];
        long changes = 0;
        for (int row = from; row < to; row++) {
            long value = values[row];
            least = Math.min(least, value);
            greatest = Math.max(greatest, value);
            changes += differs(value, previous);
            previous = value;
        }
        frameMins[frame] = least;
        frameMaxes[frame] = greatest;
        min = Math.min(min, least);
        max = Math.max(max, greatest);
        changeCount += (int) changes;
    }

    private static boolean ascends(long[] values, int from, int to) {
        for (int row = Math.max(from, 1); row < to; row++) {
            if (values[row] < values[row - 1]) {
                return false;
            }
        }
        return true;
    }

    /** Extends the greatest divisor of the distances from the first value, which is 0 while there are none. */
    private static long commonDivisor(long[] values, int from, int to, long divisor) {
        for (int row = from; row < to; row++) {
            long rest = Math.abs(values[row] - values[0]);
            rest = divisor == 0 ? rest : rest % divisor;
            while (rest != 0) {
                long next = divisor % rest;
                divisor = rest;
                rest = next;
            }
        }
        return divisor;
    }

    int count() {
        return count;
    }

    long min() {
        return min;
    }

    long max() {
        return max;
    }

    /** What all the distances between values are multiples of; 1 if the greatest overflows. */
    long scale() {
        return scale;
    }

    int width() {
        return BitPacking.widthOf((max - min) / scale);
    }

    long frameMin(int frame) {
        return frameMins[frame];
    }

    int frameWidth(int frame) {
        return BitPacking.widthOf((frameMaxes[frame] - frameMins[frame]) / scale);
    }

    /** The mean step, as a multiple of the scale, if the values ascend; else 0. */
    long step() {
        return ascending && max - min > 0 ? Math.round((double) (max - min) / scale / (count - 1)) * scale : 0;
    }

    long packedBits() {
        return (long) count * width();
    }

    long frameBits() {
        long bits = 0;
        for (int frame = 0; frame < frameMins.length; frame++) {
            bits += FrameStream.ENTRY_BYTES * Byte.SIZE + (long) FrameStream.FRAME_ROWS * frameWidth(frame);
        }
        return bits;
    }

    /** The size as runs whose values take that many bits each. */
    long runBits(double bitsPerValue) {
        return Bitmap.storedBits(changeCount, count) + (long) ((changeCount + 1) * bitsPerValue);
    }
}
