package org.stoadb.storage.encoding.text;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import org.stoadb.type.Hashing;
import org.stoadb.type.Words;

/**
 * Learns a symbol table as FSST does (Boncz, Neumann and Leis, 2020). Each round encodes a sample with the last table,
 * and keeps the symbols, and the pairs of neighbouring symbols, that cover the most bytes.
 */
final class SymbolTrainer {
    static final int SAMPLE_BYTES = 1 << 17;

    /** Each round's sample as a share of the full size. Short symbols are common, so little text finds them. */
    private static final int[] SAMPLE_DIVISORS = {16, 8, 4, 2, 1, 1};

    private static final int MIN_SAMPLE_BYTES = 1 << 13;

    /** A symbol seen less often is likely to be chance, and would not pay for its place in the table. */
    private static final int MIN_COUNT = 3;

    /** The candidates, in a hash table that keeps the first to come to a slot or its neighbour. */
    private final long[] candidates;

    private final byte[] lengths;
    private final int[] counts;
    private final LongArrayList ranked = new LongArrayList();

    private SymbolTrainer(int sampleBytes) {
        int slots = Integer.highestOneBit(sampleBytes);
        candidates = new long[slots];
        lengths = new byte[slots];
        counts = new int[slots];
    }

    static SymbolTable train(TextValues values) {
        SymbolTrainer trainer = new SymbolTrainer((int) Math.min(values.byteCount(), SAMPLE_BYTES));
        SymbolTable table = new SymbolTable();
        for (int round = 0; round < SAMPLE_DIVISORS.length; round++) {
            TextValues sample = values.sample(Math.max(SAMPLE_BYTES / SAMPLE_DIVISORS[round], MIN_SAMPLE_BYTES), round);
            for (int row = 0; row < sample.count(); row++) {
                int from = sample.starts()[row];
                trainer.count(table, sample.data(), from, from + sample.lengths()[row]);
            }
            trainer.keepBest(table);
        }
        return table;
    }

    private void count(SymbolTable table, byte[] text, int from, int to) {
        long previousWord = 0;
        int previousLength = Long.BYTES;
        for (int at = from; at < to; ) {
            long word = Words.get(text, at);
            int length = SymbolTable.lengthOf(table.match(word, to - at));
            if (length > 1) {
                count(word, length);
            }
            if (previousLength < Long.BYTES) {
                count(previousWord, Math.min(previousLength + length, Long.BYTES));
                if (length > 1 && previousLength < Long.BYTES - 1) {
                    count(previousWord, previousLength + 1);
                }
            }
            previousWord = word;
            previousLength = length;
            at += length;
        }
    }

    private void count(long word, int length) {
        long symbol = word & Words.firstBytes(length);
        int home = (int) Hashing.of(symbol) & (counts.length - 1);
        for (int probe = 0; probe < 4; probe++) {
            int slot = home ^ probe;
            if (counts[slot] == 0 || (candidates[slot] == symbol && lengths[slot] == length)) {
                candidates[slot] = symbol;
                lengths[slot] = (byte) length;
                counts[slot]++;
                return;
            }
        }
    }

    /** Refills the table with the best candidates, and forgets them all. */
    private void keepBest(SymbolTable table) {
        ranked.clear();
        for (int slot = 0; slot < counts.length; slot++) {
            if (counts[slot] >= MIN_COUNT) {
                long gain = (long) counts[slot] * lengths[slot];
                ranked.add(gain << Integer.SIZE | slot);
            }
        }
        Arrays.sort(ranked.elements(), 0, ranked.size());
        table.clear();
        for (int i = ranked.size() - 1; i >= 0 && !table.isFull(); i--) {
            int slot = (int) ranked.getLong(i);
            table.offer(candidates[slot], lengths[slot]);
        }
        Arrays.fill(counts, 0);
    }
}
