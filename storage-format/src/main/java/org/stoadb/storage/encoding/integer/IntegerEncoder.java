package org.stoadb.storage.encoding.integer;

import org.stoadb.storage.encoding.buffer.ByteWriter;

/**
 * Chooses the encodings of some longs. Plain bit-packing is the quickest to read and filter, so any other must save
 * enough to pay for itself. The values are overwritten as they are turned into those of the nested streams.
 */
public final class IntegerEncoder {
    /** Fewer values than this are packed, because the other encodings' headers would outweigh them. */
    private static final int MIN_VALUES_TO_CHOOSE = 64;

    /** A larger dictionary would not stay in the processor's cache. */
    private static final int MAX_DICTIONARY_SIZE = 1 << 15;

    /** The most that each encoding may take, as a share of the size without it. */
    private static final double FRAMES_SHARE = 0.8;

    private static final double LINEAR_SHARE = 0.8;
    private static final double DICTIONARY_SHARE = 0.7;
    private static final double RUNS_SHARE = 0.6;

    private IntegerEncoder() {}

    /** Writes the first values, which mostly differ or lie close together, and overwrites them. */
    public static void write(long[] values, int count, ByteWriter out) {
        write(values, count, count, out);
    }

    /** Writes the first values, of which about {@code distinctCount} differ, and overwrites them. */
    public static void write(long[] values, int count, int distinctCount, ByteWriter out) {
        write(values, new IntegerProfile(values, count), distinctCount, out);
    }

    private static void write(long[] values, IntegerProfile profile, int distinctCount, ByteWriter out) {
        int count = profile.count();
        if (profile.min() >= profile.max()) {
            ConstantStream.write(profile.min(), out);
            return;
        }
        if (count < MIN_VALUES_TO_CHOOSE) {
            PackedStream.write(values, profile, out);
            return;
        }
        long flatBits = flatBits(profile);
        long dictionaryBits = dictionaryBits(profile, distinctCount);
        long leastBits = Math.min(flatBits, dictionaryBits);
        if (profile.runBits((double) leastBits / count) < RUNS_SHARE * leastBits) {
            int runCount = RunStream.writeHeader(values, count, out);
            write(values, runCount, distinctCount, out);
        } else if (dictionaryBits < DICTIONARY_SHARE * flatBits) {
            DictionaryStream.writeHeader(values, count, distinctCount, out);
            write(values, count, out);
        } else if (!tryLinear(values, profile, flatBits, out)) {
            writeFlat(values, profile, out);
        }
    }

    private static boolean tryLinear(long[] values, IntegerProfile profile, long flatBits, ByteWriter out) {
        long step = profile.step();
        if (step == 0) {
            return false;
        }
        LinearStream.addLine(values, profile.count(), 0, -step);
        IntegerProfile residuals = new IntegerProfile(values, profile.count());
        if (flatBits(residuals) >= LINEAR_SHARE * flatBits) {
            LinearStream.addLine(values, profile.count(), 0, step);
            return false;
        }
        LinearStream.writeHeader(step, out);
        write(values, residuals, profile.count(), out);
        return true;
    }

    private static void writeFlat(long[] values, IntegerProfile profile, ByteWriter out) {
        if (flatBits(profile) < profile.packedBits()) {
            FrameStream.write(values, profile, out);
        } else {
            PackedStream.write(values, profile, out);
        }
    }

    /** The size with no nested stream. */
    private static long flatBits(IntegerProfile profile) {
        long frameBits = profile.frameBits();
        return frameBits < FRAMES_SHARE * profile.packedBits() ? frameBits : profile.packedBits();
    }

    private static long dictionaryBits(IntegerProfile profile, int distinctCount) {
        if (distinctCount > MAX_DICTIONARY_SIZE) {
            return Long.MAX_VALUE;
        }
        int codeWidth = BitPacking.widthOf(Math.max(distinctCount - 1, 1));
        return (long) profile.count() * codeWidth + (long) distinctCount * profile.width();
    }
}
