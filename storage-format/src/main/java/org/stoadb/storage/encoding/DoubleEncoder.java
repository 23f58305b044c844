package org.stoadb.storage.encoding;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.stoadb.storage.encoding.buffer.ByteWriter;
import org.stoadb.storage.encoding.integer.Bitmap;
import org.stoadb.storage.encoding.integer.IntegerEncoder;

/** Writes a {@link DoubleChunk}, with the mapping that makes a sample of it smallest. */
final class DoubleEncoder {
    private static final int SAMPLE_SIZE = 256;

    /** An exception's bits and its row's number. */
    private static final int EXCEPTION_BITS = 80;

    private DoubleEncoder() {}

    static void write(
            double[] values,
            boolean @Nullable [] nulls,
            int count,
            int distinctCount,
            long[] integers,
            ByteWriter out) {
        DoubleMapping mapping = bestMapping(sample(values, nulls, count));
        boolean[] gaps = nulls == null ? new boolean[count] : Arrays.copyOf(nulls, count);
        long[] exceptionRows = Bitmap.newWords(count);
        long[] exceptions = new long[16];
        int exceptionCount = 0;
        for (int row = 0; row < count; row++) {
            integers[row] = mapping.toInteger(values[row]);
            if (!mapping.restores(integers[row], values[row]) && !gaps[row]) {
                if (exceptionCount == exceptions.length) {
                    exceptions = Arrays.copyOf(exceptions, 2 * exceptionCount);
                }
                exceptions[exceptionCount++] = Double.doubleToRawLongBits(values[row]);
                exceptionRows[row >>> 6] |= 1L << row;
                gaps[row] = true;
            }
        }
        Gaps.fill(integers, exceptionCount == 0 ? nulls : gaps, count);

        Chunk.writeHeader(DoubleChunk.TAG, count, out);
        mapping.write(out);
        IntegerEncoder.write(integers, count, distinctCount, out);
        Bitmap.write(exceptionRows, count, out);
        IntegerEncoder.write(exceptions, exceptionCount, distinctCount, out);
    }

    private static double[] sample(double[] values, boolean @Nullable [] nulls, int count) {
        double[] sample = new double[SAMPLE_SIZE];
        int size = 0;
        int stride = (count / SAMPLE_SIZE + 1) | 1;
        for (int row = 0; row < count; ) {
            if (nulls != null && nulls[row]) {
                row++;
            } else {
                sample[size++] = values[row];
                row += count <= SAMPLE_SIZE ? 1 : stride;
            }
        }
        return Arrays.copyOf(sample, size);
    }

    private static DoubleMapping bestMapping(double[] sample) {
        DoubleMapping best = new DoubleMapping(DoubleMapping.BITS, false);
        long leastBits = bitsWith(best, sample);
        for (int exponent = -1; exponent <= DoubleMapping.MAX_EXPONENT; exponent++) {
            for (boolean single : new boolean[] {false, true}) {
                DoubleMapping mapping = new DoubleMapping(exponent < 0 ? DoubleMapping.BITS : exponent, single);
                long bits = bitsWith(mapping, sample);
                if (bits < leastBits) {
                    best = mapping;
                    leastBits = bits;
                }
            }
        }
        return best;
    }

    private static long bitsWith(DoubleMapping mapping, double[] sample) {
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        long exceptionCount = 0;
        for (double value : sample) {
            long integer = mapping.toInteger(value);
            if (mapping.restores(integer, value)) {
                min = Math.min(min, integer);
                max = Math.max(max, integer);
            } else {
                exceptionCount++;
            }
        }
        int width = Long.SIZE - Long.numberOfLeadingZeros(max - min);
        return (long) sample.length * width + exceptionCount * EXCEPTION_BITS;
    }
}
