package org.stoadb.engine.sort;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;

/**
 * The place of each entry in the order of its dictionary. A dictionary is ranked once in a query, when enough rows have
 * been sorted by its bytes to show that this pays. No thread waits for another to do it.
 */
final class DictionaryRanks {
    static final int[] UNRANKED = {};

    private static final int ROWS_PER_ENTRY = 2;

    private final QueryContext context;
    private final Map<Dictionary, Ranking> rankings = new ConcurrentHashMap<>();

    private static final class Ranking {
        final AtomicLong rowsSorted = new AtomicLong();
        volatile int[] ranks = UNRANKED;
    }

    private DictionaryRanks(QueryContext context) {
        this.context = context;
    }

    static DictionaryRanks of(QueryContext context) {
        return context.state(DictionaryRanks.class, DictionaryRanks.class, () -> new DictionaryRanks(context));
    }

    /** The rank of each code, or {@link #UNRANKED}. */
    int[] of(Dictionary dictionary, int rowCount) {
        Ranking ranking = rankings.computeIfAbsent(dictionary, key -> new Ranking());
        long worthwhile = (long) ROWS_PER_ENTRY * dictionary.size();
        long before = ranking.rowsSorted.getAndAdd(rowCount);
        if (before < worthwhile && before + rowCount >= worthwhile) {
            ranking.ranks = rank(dictionary);
        }
        return ranking.ranks;
    }

    private int[] rank(Dictionary dictionary) {
        int size = dictionary.size();
        context.reserve("sorting").resize((long) Integer.BYTES * size);
        BytesVector entries = new BytesVector();
        entries.resetBorrowing(dictionary.data(), size);
        for (int code = 0; code < size; code++) {
            entries.starts()[code] = dictionary.start(code);
            entries.lengths()[code] = dictionary.length(code);
        }
        int[] ranks = new int[size];
        try (RowSorter sorter = new RowSorter(List.of(SortKey.ascending(0)), context)) {
            int[] codes = sorter.sort(Batch.of(size, entries));
            for (int rank = 0; rank < size; rank++) {
                ranks[codes[rank]] = rank;
            }
        }
        return ranks;
    }
}
