package org.stoadb.engine.table;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Sink;
import org.stoadb.type.DataType;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Vector;

/**
 * Turns a pipeline into row groups, in order, on the threads that drain it and without making any of them wait. A large
 * morsel becomes groups of its own. Small ones wait in spans of neighbours, and whoever fills a span encodes it.
 */
final class TableWriter {
    private static final long MAX_GROUP_BYTES = 256 << 20;
    private static final long MIN_GROUP_BYTES = 64 << 10;

    /** A piece may take three times the target, and a thread may have two, with idle ones and spans beside them. */
    private static final int GROUPS_OF_MEMORY_PER_THREAD = 12;

    private static final double SMALLEST_OWN_GROUP = 0.5;
    private static final double LARGEST_GROUP = 1.48;
    private static final double PRESIZE_AT = 0.05;
    private static final double PRESIZED_GROUP = 1.1;

    private final List<DataType> types;
    private final GroupEncoder encoder;
    private final QueryContext context;
    private final long targetBytes;

    private final List<Piece> allPieces = new ArrayList<>();
    private final Deque<Piece> idlePieces = new ArrayDeque<>();
    private final TreeMap<Integer, Span> spansByFirstMorsel = new TreeMap<>();

    /** The morsels that no span can take in any more. */
    private final BitSet sealed = new BitSet();

    private final TreeMap<Long, GroupData> groupsInOrder = new TreeMap<>();

    TableWriter(List<DataType> types, GroupEncoder encoder, QueryContext context) {
        this.types = types;
        this.encoder = encoder;
        this.context = context;
        this.targetBytes = targetBytes(context);
    }

    /** The decoded size at which a group of wide rows is full. */
    static long targetBytes(QueryContext context) {
        long share = context.memoryLimitBytes() / context.threads() / GROUPS_OF_MEMORY_PER_THREAD;
        return Math.max(MIN_GROUP_BYTES, Math.min(share, MAX_GROUP_BYTES));
    }

    /** Returns the new groups, whose row ids are yet to be given. */
    List<GroupData> write(Pipeline rows) {
        rows.drain(context, MorselSink::new);
        List<Span> rest = new ArrayList<>(spansByFirstMorsel.values());
        context.inParallel(rest.size(), index -> encode(rest.get(index)));
        allPieces.forEach(piece -> piece.memory.release());
        return new ArrayList<>(groupsInOrder.values());
    }

    /** Rows of one morsel. */
    private final class Piece {
        private final RowBuffer rows = new RowBuffer(types);
        private final Reservation memory = context.reserve("writing a table");
        private long plainBytes;

        void append(Batch batch, int from, int count, long bytes) {
            rows.append(batch, from, count);
            plainBytes += bytes;
            memory.resize(rows.retainedBytes());
        }

        /** Grows to a whole group in one step, which spares the garbage of doubling. */
        void presize() {
            double factor = PRESIZED_GROUP / fill();
            for (int column = 0; column < types.size() && factor > 1; column++) {
                rows.column(column).ensureCapacity((int) (rows.rowCount() * factor));
                if (rows.column(column) instanceof BytesVector text) {
                    text.ensureByteCapacity((long) (text.ownedBytes() * factor));
                }
            }
            memory.resize(rows.retainedBytes());
        }

        /** How much of a group the rows make. */
        double fill() {
            return Math.max((double) rows.rowCount() / GroupData.TARGET_ROWS, (double) plainBytes / targetBytes);
        }
    }

    /** The rows of consecutive morsels. */
    private static final class Span {
        private final int firstMorsel;
        private int lastMorsel;
        private final List<Piece> pieces = new ArrayList<>();
        private double fill;

        Span(int morsel) {
            this.firstMorsel = morsel;
            this.lastMorsel = morsel;
        }

        Span followedBy(Span next) {
            lastMorsel = next.lastMorsel;
            pieces.addAll(next.pieces);
            fill += next.fill;
            return this;
        }
    }

    private final class MorselSink implements Sink {
        private Piece piece = takePiece();
        private int morsel;
        private int groupsMade;
        private boolean hasPresized;

        @Override
        public void startMorsel(int number) {
            morsel = number;
            groupsMade = 0;
        }

        @Override
        public void accept(Batch batch) {
            long bytes = 0;
            for (int column = 0; column < types.size(); column++) {
                bytes += PlainVectors.byteCount(batch.column(column), batch.rowCount());
            }
            piece.append(batch, 0, batch.rowCount(), bytes);
            if (!hasPresized && piece.fill() > PRESIZE_AT) {
                hasPresized = true;
                piece.presize();
            }
            if (piece.fill() > LARGEST_GROUP && piece.rows.rowCount() > 1) {
                splitOffGroup();
            }
        }

        /** Keeps a third of the rows back, so that the morsel's last group cannot be small. */
        private void splitOffGroup() {
            Piece full = piece;
            int keptRows = (full.rows.rowCount() + 2) / 3;
            int groupRows = full.rows.rowCount() - keptRows;
            long keptBytes = full.plainBytes / 3;
            piece = takePiece();
            piece.append(full.rows.asBatch(), groupRows, keptRows, keptBytes);
            GroupData group = encoder.encodeGroup(
                    0, groupRows, full.plainBytes - keptBytes, (column, empty) -> full.rows.column(column));
            addGroup(morsel, groupsMade++, group, List.of(full));
        }

        @Override
        public void endMorsel() {
            Span span = new Span(morsel);
            if (piece.rows.rowCount() > 0) {
                span.pieces.add(piece);
                span.fill = piece.fill();
            }
            boolean standsAlone = groupsMade > 0 || span.fill >= SMALLEST_OWN_GROUP;
            boolean tookPiece = !span.pieces.isEmpty();
            for (Span ready : standsAlone ? seal(span) : join(span)) {
                encode(ready);
            }
            if (tookPiece) {
                piece = takePiece();
            }
        }
    }

    /** Joins a small morsel to its waiting neighbours, and returns the spans that can now be encoded. */
    private synchronized List<Span> join(Span morsel) {
        Map.Entry<Integer, Span> lower = spansByFirstMorsel.lowerEntry(morsel.firstMorsel);
        boolean follows = lower != null && lower.getValue().lastMorsel == morsel.firstMorsel - 1;
        Span span = lower != null && follows && lower.getValue().fill + morsel.fill <= LARGEST_GROUP
                ? lower.getValue().followedBy(morsel)
                : morsel;
        Span next = spansByFirstMorsel.get(span.lastMorsel + 1);
        if (next != null && span.fill + next.fill <= LARGEST_GROUP) {
            spansByFirstMorsel.remove(next.firstMorsel);
            span.followedBy(next);
        }
        if (span.fill >= 1 || isShutIn(span)) {
            return seal(span);
        }
        spansByFirstMorsel.put(span.firstMorsel, span);
        return List.of();
    }

    /** Returns the span, with any neighbour that can no longer grow. */
    private synchronized List<Span> seal(Span span) {
        spansByFirstMorsel.remove(span.firstMorsel);
        sealed.set(span.firstMorsel, span.lastMorsel + 1);
        List<Span> ready = new ArrayList<>(List.of(span));
        for (Map.Entry<Integer, Span> neighbour : Arrays.asList(
                spansByFirstMorsel.lowerEntry(span.firstMorsel), spansByFirstMorsel.higherEntry(span.firstMorsel))) {
            if (neighbour != null && isShutIn(neighbour.getValue())) {
                ready.addAll(seal(neighbour.getValue()));
            }
        }
        return ready;
    }

    private boolean isShutIn(Span span) {
        return (span.firstMorsel == 0 || sealed.get(span.firstMorsel - 1)) && sealed.get(span.lastMorsel + 1);
    }

    private void encode(Span span) {
        List<Piece> pieces = span.pieces;
        int rowCount = 0;
        long plainBytes = 0;
        for (Piece piece : pieces) {
            rowCount += piece.rows.rowCount();
            plainBytes += piece.plainBytes;
        }
        if (rowCount > 0) {
            GroupData group =
                    encoder.encodeGroup(0, rowCount, plainBytes, (column, empty) -> concatenate(pieces, column, empty));
            addGroup(span.firstMorsel, Integer.MAX_VALUE, group, pieces);
        }
    }

    private static Vector concatenate(List<Piece> pieces, int column, Vector empty) {
        if (pieces.size() == 1) {
            return pieces.get(0).rows.column(column);
        }
        int at = 0;
        for (Piece piece : pieces) {
            empty.append(at, piece.rows.column(column), 0, piece.rows.rowCount());
            at += piece.rows.rowCount();
        }
        return empty;
    }

    private synchronized void addGroup(int morsel, int part, GroupData group, List<Piece> spent) {
        groupsInOrder.put((long) morsel << Integer.SIZE | part, group);
        for (Piece piece : spent) {
            piece.rows.clear();
            piece.plainBytes = 0;
            // Any piece may grow large when it is reused, so only as many are kept as the threads need.
            if (idlePieces.size() < 2 * context.threads()) {
                idlePieces.push(piece);
            } else {
                piece.memory.release();
                allPieces.remove(piece);
            }
        }
    }

    private synchronized Piece takePiece() {
        if (!idlePieces.isEmpty()) {
            return idlePieces.pop();
        }
        Piece piece = new Piece();
        allPieces.add(piece);
        return piece;
    }
}
