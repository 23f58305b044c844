package org.stoadb.storage.encoding.text;

import org.jspecify.annotations.Nullable;
import org.stoadb.storage.encoding.buffer.ByteWriter;
import org.stoadb.storage.encoding.buffer.Zstandard;
import org.stoadb.storage.encoding.integer.IntegerEncoder;
import org.stoadb.type.Bytes;
import org.stoadb.vector.BytesVector;

/**
 * Chooses the encoding of each chunk of one text column, from samples. It keeps the last symbol table for as long as
 * that compresses as well as when it was new, so the threads that load the column share one encoder.
 */
public final class TextEncoder {
    /** Less text than this cannot pay for a symbol table. */
    private static final int MIN_COMPRESSED_BYTES = 1 << 12;

    /** Decoding makes room for eight bytes a code, which must fit an array. */
    private static final int MAX_SYMBOL_BYTES = 1 << 27;

    private static final int TRIAL_BYTES = 1 << 14;
    private static final int TRIAL_SEED = 7;
    private static final double REUSE_TOLERANCE = 1.06;

    /** The most that each encoding may take, as a share of the size without it. */
    private static final double SYMBOLS_SHARE = 0.9;

    private static final double LZ4_SHARE = 0.6;

    private final boolean underZstandard;
    private volatile @Nullable Trained last;

    /** A table, how much text it learnt from, and the share of their size that values took with it. */
    private record Trained(SymbolTable table, long textBytes, double share) {}

    /** Under Zstandard, text is left plain where that does better on it than symbols. */
    public TextEncoder(boolean underZstandard) {
        this.underZstandard = underZstandard;
    }

    /** Writes the first rows of a vector, with NULLs as empty values. The scratch has room for one long more. */
    public void write(BytesVector vector, int rowCount, long[] scratch, ByteWriter out) {
        TextValues values = TextValues.of(vector, rowCount);
        long byteCount = values.byteCount();
        boolean compressible = byteCount >= MIN_COMPRESSED_BYTES;
        Trained symbols = compressible && byteCount <= MAX_SYMBOL_BYTES ? symbolsFor(values) : null;
        double symbolShare =
                symbols == null ? 1 : symbols.share + (double) symbols.table.storedBytes() / (double) byteCount;
        double blockShare = compressible ? blockShare(values) : 1;
        boolean inBlocks = blockShare < (underZstandard ? 1 : LZ4_SHARE) * Math.min(symbolShare, 1);

        if (symbols != null && symbolShare < SYMBOLS_SHARE && !inBlocks) {
            SymbolText.write(symbols.table, values, scratch, out);
            IntegerEncoder.write(scratch, rowCount + 1, out);
            return;
        }
        if (inBlocks && !underZstandard) {
            Lz4Text.write(values, out);
        } else {
            PlainText.write(values, out);
        }
        values.writeOffsets(scratch, out);
    }

    private Trained symbolsFor(TextValues values) {
        TextValues trial = values.sample(TRIAL_BYTES, TRIAL_SEED);
        long textBytes = Math.min(values.byteCount(), SymbolTrainer.SAMPLE_BYTES);
        Trained known = last;
        if (known != null && textBytes <= 2 * known.textBytes && known.textBytes <= 2 * textBytes) {
            double share = shareWith(known.table, trial);
            if (share <= known.share * REUSE_TOLERANCE) {
                return new Trained(known.table, known.textBytes, share);
            }
        }
        SymbolTable table = SymbolTrainer.train(values);
        Trained trained = new Trained(table, textBytes, shareWith(table, trial));
        last = trained;
        return trained;
    }

    private static double shareWith(SymbolTable table, TextValues trial) {
        return (double) table.encodedBytes(trial) / (double) Math.max(trial.byteCount(), 1);
    }

    /** The share of its size that the first block takes once compressed. */
    private double blockShare(TextValues values) {
        Bytes block = values.joined(Lz4Text.BLOCK_BYTES);
        ByteWriter compressed = new ByteWriter();
        if (underZstandard) {
            Zstandard.compress(block, compressed);
        } else {
            Lz4Text.compress(block, compressed);
        }
        return (double) compressed.size() / block.length();
    }
}
