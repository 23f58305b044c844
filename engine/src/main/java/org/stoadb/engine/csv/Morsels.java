package org.stoadb.engine.csv;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.TreeMap;
import org.stoadb.engine.pipeline.Cursor;
import org.stoadb.error.StoaException;

/** One pass over a file's records: hands out its blocks in order, and gives a fault its line. */
final class Morsels {
    private final CsvInput input;
    private final Layout layout;
    private final BlockReader reader;
    private final Map<Integer, Block> inUse = new TreeMap<>();
    private final LongArrayList lineCounts = new LongArrayList();
    private boolean exhausted;

    /** Reads a whole block again, one record at a time, and returns its number of lines or throws its first fault. */
    interface Recheck {
        int lineCount(Block block);
    }

    Morsels(CsvInput input, Layout layout, int blockBytes) {
        this.input = input;
        this.layout = layout;
        try {
            InputStream text = input.open();
            text.readNBytes(layout.dataStart());
            this.reader = new BlockReader(text, layout.dialect(), blockBytes);
        } catch (IOException e) {
            throw input.failure(e);
        }
    }

    /** Fills the block and returns its number, or {@link Cursor#NO_MORSEL}. */
    synchronized int claim(Block block) {
        try {
            inUse.values().remove(block);
            if (!reader.read(block)) {
                block.release();
                exhausted = true;
                return Cursor.NO_MORSEL;
            }
        } catch (IOException e) {
            throw input.failure(e);
        }
        inUse.put(lineCounts.size(), block);
        lineCounts.add(0);
        return lineCounts.size() - 1;
    }

    /** Whether every block has been handed out and finished. */
    synchronized boolean areFinished() {
        return exhausted && inUse.isEmpty();
    }

    synchronized void finish(int morsel, int lineCount) {
        lineCounts.set(morsel, lineCount);
        inUse.remove(morsel);
    }

    /**
     * The file's first fault, given that the morsel has one. Other threads may not have reached an earlier one, and may
     * never go on, so this thread reads their blocks too. Its lock keeps them from being refilled.
     */
    synchronized StoaException firstFault(int morsel, Recheck recheck) {
        long line = layout.firstLine();
        for (int earlier = 0; earlier <= morsel; earlier++) {
            Block block = inUse.get(earlier);
            try {
                line += block == null ? lineCounts.getLong(earlier) : recheck.lineCount(block);
            } catch (BadRecord fault) {
                return fault.in(input.name(), line);
            }
        }
        throw new AssertionError("a fault was not found again");
    }
}
