package org.stoadb.engine.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Sink;
import org.stoadb.type.DataType;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** Gives rows new values by rewriting the chunks that change. Rows keep their place and their ids. */
final class GroupPatcher {
    private final Table table;
    private final List<Integer> columns;
    private final GroupEncoder encoder;
    private final QueryContext context;
    private final ConcurrentHashMap<Integer, Patch> patches = new ConcurrentHashMap<>();

    /** The table's groups after the change, and the rows that it reached. */
    record Result(List<GroupData> groups, RowIdSet updated) {}

    GroupPatcher(Table table, List<Integer> columns, GroupEncoder encoder, QueryContext context) {
        this.table = table;
        this.columns = columns;
        this.encoder = encoder;
        this.context = context;
    }

    /** Takes rows of an id and then the columns' values. A row that comes twice takes one set of values. */
    Result apply(Pipeline changes) {
        changes.drain(context, () -> new ChangeSink(changes.types()));
        List<Patch> all = new ArrayList<>(patches.values());
        context.inParallel(all.size(), index -> all.get(index).write());
        List<GroupData> groups = new ArrayList<>(table.contents().groups());
        RowIdSet updated = new RowIdSet();
        patches.forEach((position, patch) -> {
            groups.set(position, patch.result);
            patch.reached.stream().forEach(row -> updated.add(patch.result.firstRowId + row));
        });
        return new Result(groups, updated);
    }

    private final class ChangeSink implements Sink {
        private final List<DataType> types;
        private final Set<Patch> touched = new HashSet<>();
        private int[] rows = {};

        ChangeSink(List<DataType> types) {
            this.types = types;
        }

        @Override
        public void accept(Batch batch) {
            long[] ids = ((LongVector) batch.column(0)).values();
            if (rows.length < batch.rowCount()) {
                rows = new int[batch.rowCount()];
            }
            for (int from = 0, to; from < batch.rowCount(); from = to) {
                int position = table.contents().groupOf(ids[from]);
                GroupData group = table.contents().groups().get(position);
                to = from + 1;
                while (to < batch.rowCount() && ids[to] >= group.firstRowId && ids[to] < group.endRowId()) {
                    to++;
                }
                Patch patch = patches.computeIfAbsent(position, key -> new Patch(group, types));
                patch.add(batch, from, to, rows);
                touched.add(patch);
            }
        }

        /** Changes mostly come a group to a morsel, so this keeps a large update's memory small. */
        @Override
        public void endMorsel() {
            touched.forEach(Patch::writeIfComplete);
            touched.clear();
        }
    }

    /** The new values for one group. */
    private final class Patch {
        private final GroupData original;
        private final List<DataType> types;
        private final BitSet reached = new BitSet();
        private final Reservation memory = context.reserve("updating a table");
        private RowBuffer pending;
        private GroupData result;

        Patch(GroupData group, List<DataType> types) {
            this.original = group;
            this.types = types;
            this.pending = new RowBuffer(types);
            this.result = group;
        }

        synchronized void add(Batch batch, int from, int to, int[] scratch) {
            long[] ids = ((LongVector) batch.column(0)).values();
            int count = 0;
            for (int i = from; i < to; i++) {
                int row = (int) (ids[i] - original.firstRowId);
                if (!reached.get(row) && !original.isDeleted(row)) {
                    reached.set(row);
                    scratch[count++] = i;
                }
            }
            pending.append(batch, scratch, count);
            memory.resize(pending.retainedBytes());
        }

        synchronized void writeIfComplete() {
            if (pending.rowCount() == original.liveCount) {
                write();
            }
        }

        synchronized void write() {
            if (pending.rowCount() == 0) {
                return;
            }
            int[] sources = sourceRows();
            List<Chunk> chunks = new ArrayList<>(original.chunks);
            long plainBytes = original.plainBytes;
            for (int i = 0; i < columns.size(); i++) {
                Vector values = pending.column(i + 1);
                Vector combined = Vector.of(values.form());
                new RowFetcher(table).fetch(columns.get(i), original.rowIds(true), original.rowCount, combined);
                plainBytes -= PlainVectors.byteCount(combined, original.rowCount);
                combined.append(original.rowCount, values, 0, pending.rowCount());
                Vector patched = Vector.of(values.form());
                patched.gather(combined, sources, original.rowCount);
                plainBytes += PlainVectors.byteCount(patched, original.rowCount);
                boolean tiny = GroupEncoder.isTiny(original.rowCount, plainBytes);
                chunks.set(
                        columns.get(i),
                        encoder.encode(columns.get(i), original.rowCount, tiny, (column, empty) -> patched));
            }
            result = original.withChunks(chunks, plainBytes);
            pending = new RowBuffer(types);
            memory.release();
        }

        /** For each row of the group, its place among the old values followed by the pending ones. */
        private int[] sourceRows() {
            int[] sources = new int[original.rowCount];
            Arrays.setAll(sources, row -> row);
            long[] ids = ((LongVector) pending.column(0)).values();
            for (int i = 0; i < pending.rowCount(); i++) {
                sources[(int) (ids[i] - original.firstRowId)] = original.rowCount + i;
            }
            return sources;
        }
    }
}
