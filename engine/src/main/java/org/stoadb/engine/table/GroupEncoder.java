package org.stoadb.engine.table;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.storage.encoding.ChunkEncoder;
import org.stoadb.storage.encoding.ColumnEncoding;
import org.stoadb.storage.encoding.EncodedChunk;
import org.stoadb.storage.file.Block;
import org.stoadb.storage.file.BlockWriter;
import org.stoadb.storage.statistics.ChunkStatistics;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;
import org.stoadb.type.TypeKind;
import org.stoadb.vector.Vector;

/** Makes the chunks of one step of a change, on any number of threads, and grows the table's dictionaries. */
final class GroupEncoder {
    private static final int MAX_PLAIN_ROWS = 256;
    private static final int MAX_PLAIN_BYTES = 16 << 10;
    private static final int SHORT_CHUNK_ROWS = 1024;
    private static final int DICTIONARY_SHARE_OF_MEMORY = 8;

    private final Table table;
    private final List<DataType> types;
    private final List<Contents.ColumnState> columns;
    private final Destination destination;
    private final boolean firstRows;
    private final Reservation heapChunks;
    private final AtomicLong dictionaryAllowance;
    private final ConcurrentHashMap<Integer, ColumnEncoding> encodings = new ConcurrentHashMap<>();
    private final ConcurrentHashMap<Integer, ColumnEncoding> sharingEncodings = new ConcurrentHashMap<>();
    private final ConcurrentHashMap<Integer, DictionaryGrowth> dictionaries = new ConcurrentHashMap<>();
    private final Queue<Scratch> idleScratch = new ConcurrentLinkedQueue<>();

    /** Gives a column's values: a vector that it has, or the empty one that it is offered, filled with a copy. */
    interface ColumnSource {
        Vector column(int column, Vector empty);
    }

    private static final class Scratch {
        private final ChunkEncoder encoder = new ChunkEncoder();
        private final EnumMap<Form, Vector> vectors = new EnumMap<>(Form.class);
    }

    /** With {@code firstRows}, even a few rows are encoded: a table that is written once should be quick to read. */
    GroupEncoder(Table table, Destination destination, boolean firstRows, QueryContext context) {
        this.table = table;
        this.types = table.types();
        this.columns = table.contents().columns();
        this.destination = destination;
        this.firstRows = firstRows;
        this.heapChunks = context.reserve("a temporary table");
        long allowance = context.memoryLimitBytes() / DICTIONARY_SHARE_OF_MEMORY;
        for (Contents.ColumnState column : columns) {
            allowance -= DictionaryGrowth.heapBytes(column.dictionary().size, column.dictionary().byteCount);
        }
        this.dictionaryAllowance = new AtomicLong(allowance);
    }

    /** Whether a group is so small that it is rewritten whenever rows are added. */
    static boolean isTiny(long rowCount, long plainBytes) {
        return rowCount <= MAX_PLAIN_ROWS && plainBytes <= MAX_PLAIN_BYTES;
    }

    GroupData encodeGroup(long firstRowId, int rowCount, long plainBytes, ColumnSource source) {
        List<Chunk> chunks = new ArrayList<>(types.size());
        for (int column = 0; column < types.size(); column++) {
            chunks.add(encode(column, rowCount, isTiny(rowCount, plainBytes), source));
        }
        return new GroupData(firstRowId, rowCount, plainBytes, chunks, null);
    }

    Chunk encode(int column, int rowCount, boolean tiny, ColumnSource source) {
        BlockWriter writer = destination.writer();
        return writer == null || (tiny && !firstRows)
                ? keepOnHeap(column, rowCount, source)
                : store(column, rowCount, source, !wouldClutterDictionary(column, rowCount), writer);
    }

    /** The patch of a coded chunk is coded too, so that the whole stays so. */
    Chunk encodePatch(int column, Chunk base, Vector values, int rowCount) {
        BlockWriter writer = destination.writer();
        boolean coded = base instanceof Chunk.Encoded encoded && encoded.coded();
        return writer == null || (!coded && isTiny(rowCount, PlainVectors.byteCount(values, rowCount)))
                ? keepOnHeap(column, rowCount, (unused, empty) -> values)
                : store(column, rowCount, (unused, empty) -> values, coded, writer);
    }

    /** A short chunk cannot show that its values never repeat, but the rest of its column can. */
    private boolean wouldClutterDictionary(int column, int rowCount) {
        if (rowCount > SHORT_CHUNK_ROWS || types.get(column).kind() != TypeKind.VARCHAR) {
            return false;
        }
        ChunkStatistics known = table.statistics(column);
        return known.distinctCount() > Math.max(SHORT_CHUNK_ROWS, known.rowCount() / 2);
    }

    private Chunk store(int column, int rowCount, ColumnSource source, boolean shareDictionary, BlockWriter writer) {
        Scratch scratch = takeScratch();
        Vector empty = scratch.vectors.computeIfAbsent(types.get(column).form(), Vector::of);
        empty.reset(0);
        ColumnEncoding encoding = shareDictionary && types.get(column).kind() == TypeKind.VARCHAR
                ? sharingEncodings.computeIfAbsent(column, this::newSharingEncoding)
                : encodings.computeIfAbsent(column, unused -> new ColumnEncoding(destination.compression(), null));
        EncodedChunk chunk = scratch.encoder.encode(source.column(column, empty), rowCount, encoding);
        Block block = write(chunk, writer);
        idleScratch.add(scratch);
        return new Chunk.Encoded(block, chunk.usesSharedDictionary(), chunk.statistics());
    }

    private Chunk keepOnHeap(int column, int rowCount, ColumnSource source) {
        Vector kept = Vector.of(types.get(column).form());
        kept.ensureCapacity(rowCount);
        Vector values = source.column(column, kept);
        if (values != kept) {
            kept.reset(0);
            kept.append(0, values, 0, rowCount);
        }
        if (destination.writer() == null) {
            synchronized (heapChunks) {
                heapChunks.grow(kept.retainedBytes());
            }
        }
        return new VectorChunk(kept, rowCount);
    }

    private ColumnEncoding newSharingEncoding(int column) {
        DictionaryGrowth growth = new DictionaryGrowth(columns.get(column).dictionary(), dictionaryAllowance);
        dictionaries.put(column, growth);
        return new ColumnEncoding(destination.compression(), growth);
    }

    private Scratch takeScratch() {
        Scratch idle = idleScratch.poll();
        return idle != null ? idle : new Scratch();
    }

    private static Block write(EncodedChunk chunk, BlockWriter writer) {
        return writer.write(
                chunk.bytes().array(), chunk.bytes().start(), chunk.bytes().length());
    }

    /** Returns contents of the given groups, whose dictionaries cover the new chunks. */
    Contents finish(Contents contents, List<GroupData> groups) {
        // From here on, the session's temporary schema accounts for them.
        heapChunks.release();
        BlockWriter writer = destination.writer();
        if (writer == null || dictionaries.isEmpty()) {
            return contents.withGroups(groups);
        }
        ChunkEncoder encoder = takeScratch().encoder;
        List<Contents.ColumnState> grown = new ArrayList<>(columns);
        dictionaries.forEach((column, growth) -> {
            ColumnEncoding standalone = new ColumnEncoding(destination.compression(), null);
            ColumnDictionary dictionary =
                    growth.finish((values, count) -> write(encoder.encode(values, count, standalone), writer));
            grown.set(column, grown.get(column).withDictionary(dictionary));
        });
        return new Contents(groups, grown, contents.indexes());
    }
}
