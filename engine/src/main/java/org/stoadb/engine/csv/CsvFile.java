package org.stoadb.engine.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stoadb.engine.inference.ColumnProfile;
import org.stoadb.engine.inference.DecimalMark;
import org.stoadb.engine.inference.ValueRules;
import org.stoadb.engine.pipeline.Cursor;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.type.Bytes;
import org.stoadb.vector.BytesVector;

/** A file whose layout is known, and whose fields can be profiled. */
record CsvFile(CsvInput input, CsvOptions options, ValueRules rules, Layout layout) {
    /** Profiling keeps no rows, so its blocks are sized for the cache. */
    private static final int PROFILE_BLOCK_BYTES = 256 << 10;

    /** A profile of each field in the first records. */
    List<ColumnProfile> profileSample() {
        List<ColumnProfile> profiles = newProfiles();
        for (List<String> cells : layout.sample()) {
            for (int field = 0; field < Math.min(cells.size(), profiles.size()); field++) {
                if (!options.nullSpellings.contains(cells.get(field))) {
                    profiles.get(field).add(Bytes.of(cells.get(field)));
                }
            }
        }
        return profiles;
    }

    /** A profile of each field in the whole file. */
    List<ColumnProfile> profileAll(QueryContext context) {
        input.keepForRereading();
        Morsels morsels = new Morsels(input, layout, PROFILE_BLOCK_BYTES);
        List<List<ColumnProfile>> ofThreads =
                Stream.generate(this::newProfiles).limit(parallelism(context)).toList();
        context.inParallel(ofThreads.size(), thread -> profile(morsels, ofThreads.get(thread), context));
        List<ColumnProfile> merged = ofThreads.get(0);
        for (List<ColumnProfile> other : ofThreads.subList(1, ofThreads.size())) {
            IntStream.range(0, merged.size()).forEach(field -> merged.get(field).add(other.get(field)));
        }
        return merged;
    }

    /** Whether 1.250 may be taken for one and a quarter. Semicolons come from places where it may be 1250. */
    boolean pointIsUsual(List<ColumnProfile> profiles) {
        int delimiter = layout.dialect().delimiter();
        List<DecimalMark> proven = new ArrayList<>();
        for (ColumnProfile profile : profiles) {
            DecimalMark mark = profile.provenMark();
            if (mark != null) {
                proven.add(mark);
            }
        }
        return !proven.contains(DecimalMark.COMMA) && (delimiter != ';' || proven.contains(DecimalMark.POINT));
    }

    /** How many threads could find work. */
    int parallelism(QueryContext context) {
        long size = input.storedBytes();
        return size > 0 && size < PROFILE_BLOCK_BYTES / 8 ? 1 : context.threads();
    }

    Records newRecords(int batchRows) {
        return new Records(layout, options, batchRows);
    }

    private List<ColumnProfile> newProfiles() {
        return Stream.generate(() -> new ColumnProfile(rules))
                .limit(layout.width())
                .toList();
    }

    private void profile(Morsels morsels, List<ColumnProfile> profiles, QueryContext context) {
        Records records = newRecords(context.settings().batchRows());
        BytesVector cells = new BytesVector();
        Block block = new Block();
        for (int morsel; (morsel = morsels.claim(block)) != Cursor.NO_MORSEL; context.checkCancelled()) {
            try {
                for (records.begin(block); records.next(); ) {
                    profile(records, profiles, cells);
                }
            } catch (BadRecord fault) {
                throw morsels.firstFault(morsel, this::recheck);
            }
            morsels.finish(morsel, records.lineCount());
        }
    }

    private static void profile(Records records, List<ColumnProfile> profiles, BytesVector cells) {
        for (int field = 0; field < profiles.size(); field++) {
            if (!profiles.get(field).isSurelyText()) {
                records.text(field, cells);
                profiles.get(field).add(cells, records.rowCount());
            }
        }
    }

    private int recheck(Block block) {
        return new RecordBatch(this, List.of(), layout.width(), 1).recheck(block);
    }
}
