package org.stoadb.engine.sort;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.Vector;

/**
 * A stable sort of rows in memory, for one thread. It packs the leading bits in which the rows' {@link KeyWords} differ
 * into a long with the row number, radix sorts those, and repeats within each range of rows that still tie.
 */
public final class RowSorter implements AutoCloseable {
    private static final int SCRATCH_BYTES_PER_ROW = 32;

    private final List<SortKey> keys;
    private final KeyWords[] columns;
    private final @Nullable DictionaryRanks ranks;
    private final @Nullable Reservation memory;
    private final RadixSort radixSort = new RadixSort();
    /** For each range that remains to be sorted: its start, its end, and the key and word at which to go on. */
    private final IntArrayList ties = new IntArrayList();

    private int[] order = {};
    private long[] words = {};
    private long[] entries = {};
    private int keyBits;

    public RowSorter(List<SortKey> keys, QueryContext context) {
        this(keys, DictionaryRanks.of(context), context.reserve("sorting"));
    }

    /** A sorter outside any query, which ranks no dictionary and whose scratch memory is not counted. */
    public RowSorter(List<SortKey> keys) {
        this(keys, null, null);
    }

    private RowSorter(List<SortKey> keys, @Nullable DictionaryRanks ranks, @Nullable Reservation memory) {
        this.keys = keys;
        this.columns = new KeyWords[keys.size()];
        this.ranks = ranks;
        this.memory = memory;
    }

    /** Returns the numbers of any count of rows in sorted order, at the start of an array that the next call reuses. */
    public int[] sort(Batch rows) {
        int count = rows.rowCount();
        makeRoom(count);
        number(order, count);
        if (count > 1 && columns.length > 0) {
            for (int i = 0; i < columns.length; i++) {
                columns[i] = wordsOf(keys.get(i), rows);
            }
            sortRange(0, count, 0, columns[0].firstWord());
            while (!ties.isEmpty()) {
                sortRange(ties.popInt(), ties.popInt(), ties.popInt(), ties.popInt());
            }
        }
        return order;
    }

    private KeyWords wordsOf(SortKey key, Batch rows) {
        Vector vector = rows.column(key.column());
        Dictionary dictionary = vector instanceof BytesVector text ? text.dictionary() : null;
        return new KeyWords(
                key,
                vector,
                dictionary == null || ranks == null ? DictionaryRanks.UNRANKED : ranks.of(dictionary, rows.rowCount()));
    }

    private void makeRoom(int count) {
        if (order.length < count) {
            int capacity = count + count / 8;
            account(capacity);
            order = new int[capacity];
            words = new long[capacity];
            entries = new long[capacity];
        }
    }

    private static void number(int[] order, int count) {
        for (int row = 0; row < count; row++) {
            order[row] = row;
        }
    }

    private void sortRange(int from, int to, int firstKey, int firstWord) {
        int count = to - from;
        int key = firstKey;
        int word = firstWord;
        keyBits = 0;
        Arrays.fill(entries, 0, count, 0);
        while (key < columns.length && keyBits < RadixSort.KEY_BITS) {
            boolean hasMore = columns[key].load(word, order, from, count, words);
            if (!packWords(count)) {
                break;
            } else if (hasMore) {
                word++;
            } else if (++key < columns.length) {
                word = columns[key].firstWord();
            }
        }
        if (keyBits > 0) {
            attachRows(from, count);
            long[] sorted = radixSort.sort(entries, count, keyBits);
            detachRows(sorted, from, count);
            if (key < columns.length) {
                findTies(sorted, from, count, key, word);
            }
        }
    }

    /** Appends to the entries as many as fit of the bits in which the words differ. Returns whether that was all. */
    private boolean packWords(int count) {
        long first = words[0];
        long min = first;
        long max = first;
        long differences = 0;
        for (int i = 1; i < count; i++) {
            long word = words[i];
            min = Math.min(min, word);
            max = Math.max(max, word);
            differences |= word ^ first;
        }
        if (differences == 0) {
            return true;
        }
        int topBit = Long.SIZE - Long.numberOfLeadingZeros(max - min);
        int needed = topBit - Long.numberOfTrailingZeros(differences);
        int taken = Math.min(needed, RadixSort.KEY_BITS - keyBits);
        append(entries, words, count, min, topBit - taken, taken);
        keyBits += taken;
        return taken == needed;
    }

    private static void append(long[] entries, long[] words, int count, long min, int shift, int bits) {
        for (int i = 0; i < count; i++) {
            entries[i] = entries[i] << bits | (words[i] - min) >>> shift;
        }
    }

    private void attachRows(int from, int count) {
        for (int i = 0; i < count; i++) {
            entries[i] = entries[i] << RadixSort.ROW_BITS | order[from + i];
        }
    }

    private void detachRows(long[] sorted, int from, int count) {
        for (int i = 0; i < count; i++) {
            order[from + i] = (int) sorted[i] & Integer.MAX_VALUE;
        }
    }

    private void findTies(long[] sorted, int from, int count, int key, int word) {
        int start = 0;
        for (int i = 1; i <= count; i++) {
            if (i == count || (sorted[i] ^ sorted[i - 1]) >>> RadixSort.ROW_BITS != 0) {
                if (i - start > 1) {
                    pushTie(from + start, from + i, key, word);
                }
                start = i;
            }
        }
    }

    private void pushTie(int from, int to, int key, int word) {
        ties.push(word);
        ties.push(key);
        ties.push(to);
        ties.push(from);
    }

    /** Gives the scratch memory back to the budget before the query ends. */
    @Override
    public void close() {
        account(0);
    }

    private void account(int capacity) {
        if (memory != null) {
            memory.resize((long) SCRATCH_BYTES_PER_ROW * capacity);
        }
    }
}
