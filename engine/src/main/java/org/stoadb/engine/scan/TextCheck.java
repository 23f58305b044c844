package org.stoadb.engine.scan;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Selector;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.storage.encoding.ChunkReader;
import org.stoadb.type.DataType;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.ValueSet;

/**
 * A text column must meet a condition that NULL does not. It is tested once on the entries of a small dictionary, and
 * then on packed codes.
 */
final class TextCheck implements ColumnCheck.Decoding {
    /** Larger dictionaries are left to the selector, which checks only the entries that rows reach. */
    private static final int MAX_ENTRIES = 1 << 14;

    private final int column;
    private final DataType type;
    private final Expression condition;
    private final QueryContext context;
    private final Map<Dictionary, ValueSet> codes = new ConcurrentHashMap<>();

    TextCheck(int column, DataType type, Expression condition, QueryContext context) {
        this.column = column;
        this.type = type;
        this.condition = condition.replaceColumns(reference -> new Column(0, type));
        this.context = context;
    }

    @Override
    public int column() {
        return column;
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    @Override
    public @Nullable ValueSet setFor(ChunkReader chunk) {
        Dictionary dictionary = chunk.dictionary();
        return dictionary == null || dictionary.size() > MAX_ENTRIES
                ? null
                : codes.computeIfAbsent(dictionary, this::passingCodes);
    }

    @Override
    public Selector newSelector() {
        return Selector.of(condition, List.of(type), context);
    }

    @Override
    public double decodingCost() {
        return 20;
    }

    private ValueSet passingCodes(Dictionary dictionary) {
        Selector selector = newSelector();
        BytesVector entries = new BytesVector();
        int[] selected = new int[Math.min(dictionary.size(), Batch.MAX_ROWS)];
        long[] passing = new long[dictionary.size()];
        int passed = 0;
        for (int first = 0; first < dictionary.size(); first += selected.length) {
            int count = Math.min(selected.length, dictionary.size() - first);
            entries.resetBorrowing(dictionary.data(), count);
            for (int i = 0; i < count; i++) {
                entries.starts()[i] = dictionary.start(first + i);
                entries.lengths()[i] = dictionary.length(first + i);
            }
            for (int i = 0, found = selector.select(Batch.of(count, entries), selected); i < found; i++) {
                passing[passed++] = (long) first + selected[i];
            }
        }
        return ValueSet.of(passing, passed);
    }
}
