package org.stoadb.engine.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Sink;
import org.stoadb.storage.statistics.ChunkStatistics;
import org.stoadb.type.DataType;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** Gives rows new values by patching or rewriting the chunks that change. Rows keep their place and their ids. */
final class GroupPatcher {
    /** A chunk is rewritten once more than one row in this many is patched. */
    private static final int ROWS_PER_PATCH = 256;

    private final Table table;
    private final List<Integer> columns;
    private final GroupEncoder encoder;
    private final QueryContext context;
    private final ConcurrentHashMap<Integer, Changes> changesByGroup = new ConcurrentHashMap<>();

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
        List<Changes> all = new ArrayList<>(changesByGroup.values());
        context.inParallel(all.size(), index -> all.get(index).write());
        List<GroupData> groups = new ArrayList<>(table.contents().groups());
        RowIdSet updated = new RowIdSet();
        changesByGroup.forEach((position, group) -> {
            groups.set(position, group.result);
            group.reached.stream().forEach(row -> updated.add(group.result.firstRowId + row));
        });
        return new Result(groups, updated);
    }

    private final class ChangeSink implements Sink {
        private final List<DataType> types;
        private final Set<Changes> touched = new HashSet<>();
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
                Changes changes = changesByGroup.computeIfAbsent(position, key -> new Changes(group, types));
                changes.add(batch, from, to, rows);
                touched.add(changes);
            }
        }

        /** Changes mostly come a group to a morsel, so this keeps a large update's memory small. */
        @Override
        public void endMorsel() {
            touched.forEach(Changes::writeIfComplete);
            touched.clear();
        }
    }

    /** The new values for one group. */
    private final class Changes {
        private final GroupData original;
        private final List<DataType> types;
        private final BitSet reached = new BitSet();
        private final Reservation memory = context.reserve("updating a table");
        private RowBuffer pending;
        private GroupData result;

        Changes(GroupData group, List<DataType> types) {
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
            if (pending.rowCount() > 0) {
                for (int i = 0; i < columns.size(); i++) {
                    writeColumn(columns.get(i), pending.column(i + 1));
                }
                pending = new RowBuffer(types);
                memory.release();
            }
        }

        private void writeColumn(int column, Vector newValues) {
            Chunk old = original.chunks.get(column);
            int[] rows = rowsToWrite(old);
            Vector oldValues = Vector.of(newValues.form());
            long[] ids = Arrays.stream(rows)
                    .mapToLong(row -> original.firstRowId + row)
                    .toArray();
            new RowFetcher(table).fetch(column, ids, ids.length, oldValues);
            Vector values = replace(rows, oldValues, newValues);
            long plainBytes = result.plainBytes
                    + PlainVectors.byteCount(values, rows.length)
                    - PlainVectors.byteCount(oldValues, rows.length);

            List<Chunk> chunks = new ArrayList<>(result.chunks);
            if (rows.length == original.rowCount) {
                boolean tiny = GroupEncoder.isTiny(rows.length, plainBytes);
                chunks.set(column, encoder.encode(column, rows.length, tiny, (unused, empty) -> values));
            } else {
                Chunk base = old instanceof PatchedChunk patched ? patched.base : old;
                Chunk patch = encoder.encodePatch(column, base, values, rows.length);
                long replacedNulls = IntStream.range(0, rows.length)
                        .filter(oldValues::isNull)
                        .count();
                chunks.set(column, new PatchedChunk(base, rows, patch, widen(old, patch, replacedNulls)));
            }
            result = result.withChunks(chunks, plainBytes);
        }

        /** The rows of the chunk's next patch, or all its rows if that would be too long. */
        private int[] rowsToWrite(Chunk old) {
            int[] patched = old instanceof PatchedChunk chunk ? chunk.rows : new int[0];
            if (patched.length + pending.rowCount() > original.rowCount / ROWS_PER_PATCH) {
                return IntStream.range(0, original.rowCount).toArray();
            }
            return IntStream.concat(Arrays.stream(patched), reached.stream())
                    .sorted()
                    .distinct()
                    .toArray();
        }

        /** The old values of the rows, with the pending ones in their places. */
        private Vector replace(int[] rows, Vector oldValues, Vector newValues) {
            int[] sources = IntStream.range(0, rows.length).toArray();
            long[] ids = ((LongVector) pending.column(0)).values();
            for (int i = 0; i < pending.rowCount(); i++) {
                int row = (int) (ids[i] - original.firstRowId);
                sources[rows.length == original.rowCount ? row : Arrays.binarySearch(rows, row)] = rows.length + i;
            }
            oldValues.append(rows.length, newValues, 0, pending.rowCount());
            Vector values = Vector.of(newValues.form());
            values.gather(oldValues, sources, rows.length);
            return values;
        }
    }

    private static ChunkStatistics widen(Chunk old, Chunk patch, long replacedNulls) {
        ChunkStatistics both = old.statistics().merge(patch.statistics());
        return new ChunkStatistics(
                old.statistics().rowCount(),
                both.nullCount() - replacedNulls,
                both.min(),
                both.max(),
                false,
                both.distinct());
    }
}
