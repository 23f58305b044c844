package org.stoadb.engine.window;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.sort.Segments;
import org.stoadb.engine.sort.SortKey;
import org.stoadb.engine.window.Frame.Bound;
import org.stoadb.engine.window.Frame.Kind;
import org.stoadb.engine.window.Frame.Unit;
import org.stoadb.engine.window.FrameFinder.FrameEdge;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Int128Vector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** The meaning of each kind of frame bound. */
final class FrameEdges {
    private FrameEdges() {}

    static FrameEdge of(Unit unit, Bound bound, boolean isEnd, Block block) {
        int after = isEnd ? 1 : 0;
        return switch (bound.kind()) {
            case UNBOUNDED_PRECEDING -> ofSegment(block.partitions(), 0);
            case UNBOUNDED_FOLLOWING -> ofSegment(block.partitions(), 1);
            case CURRENT_ROW ->
                unit == Unit.ROWS
                        ? rowsAway(Counts.constant(0L), 0, after, block.partitions())
                        : ofSegment(block.peers(), after);
            case PRECEDING, FOLLOWING -> {
                Expression offset = requireNonNull(bound.offset());
                int direction = bound.kind() == Kind.PRECEDING ? -1 : 1;
                yield switch (unit) {
                    case ROWS -> rowsAway(block.counts(offset), direction, after, block.partitions());
                    case GROUPS -> groupsAway(block.counts(offset), direction, after, block);
                    case RANGE -> distanceAway(offset, direction, after, block);
                };
            }
        };
    }

    private static FrameEdge ofSegment(Segments segments, int after) {
        return (firstRow, edges) -> {
            for (int i = 0; i < edges.length; i++) {
                edges[i] = segments.start(segments.at(firstRow + i) + after);
            }
        };
    }

    private static FrameEdge rowsAway(Counts offsets, int direction, int after, Segments partitions) {
        return (firstRow, edges) -> {
            for (int i = 0, row = firstRow; i < edges.length; i++, row++) {
                long edge = row + direction * checked(offsets, row) + after;
                edges[i] = (int) Math.max(partitions.startAround(row), Math.min(partitions.endAround(row), edge));
            }
        };
    }

    private static FrameEdge groupsAway(Counts offsets, int direction, int after, Block block) {
        Segments partitions = block.partitions();
        Segments peers = block.peers();
        return (firstRow, edges) -> {
            for (int i = 0, row = firstRow; i < edges.length; i++, row++) {
                long group = peers.at(row) + direction * checked(offsets, row) + after;
                int edge = peers.start((int) Math.max(0, Math.min(peers.count(), group)));
                edges[i] = Math.max(partitions.startAround(row), Math.min(partitions.endAround(row), edge));
            }
        };
    }

    /** Searches for the key plus or minus the offset. For a NULL key that is NULL, which finds the row's peers. */
    private static FrameEdge distanceAway(Expression offset, int direction, int after, Block block) {
        if (block.order().size() != 1) {
            throw SqlState.INVALID_STATEMENT.error("RANGE with an offset needs exactly one ORDER BY key");
        }
        checkDistances(block.evaluate(offset), block.rowCount());
        SortKey order = block.order().get(0);
        Expression key = withRoomToMove(block.column(order.column()));
        String operator = (direction < 0) == order.descending() ? "+" : "-";
        List<Expression> alike = Expressions.unify(List.of(key, Expressions.call(operator, key, offset)));
        Vector keys = block.evaluate(alike.get(0));
        Vector sought = block.evaluate(alike.get(1));
        Segments partitions = block.partitions();
        return (firstRow, edges) -> {
            int previous = firstRow;
            for (int i = 0, row = firstRow; i < edges.length; i++, row++) {
                int start = partitions.startAround(row);
                int end = partitions.endAround(row);
                previous = order.search(keys, start, end, Math.max(start, previous), sought, row, after == 1);
                edges[i] = previous;
            }
        };
    }

    /** Widens a key so that adding an offset neither overflows early nor wraps around midnight. */
    private static Expression withRoomToMove(Expression key) {
        TypeKind kind = key.type().kind();
        if (kind == TypeKind.TIME) {
            return Expressions.call("+", new Literal(0L, DataType.DATE), key);
        }
        return kind.isInteger() ? Expressions.cast(key, DataType.BIGINT) : key;
    }

    private static long checked(Counts offsets, int row) {
        long offset = offsets.get(row);
        if (offset < 0 || offsets.isNull(row)) {
            throw invalidOffset(offsets.isNull(row));
        }
        return offset;
    }

    private static void checkDistances(Vector offsets, int rowCount) {
        for (int row = 0; row < rowCount; row++) {
            if (offsets.isNull(row)
                    || (offsets instanceof LongVector longs && longs.values()[row] < 0)
                    || (offsets instanceof DoubleVector doubles && !(doubles.values()[row] >= 0))
                    || (offsets instanceof Int128Vector wide && wide.high(row) < 0)) {
                throw invalidOffset(offsets.isNull(row));
            }
        }
    }

    private static StoaException invalidOffset(boolean isNull) {
        return SqlState.INVALID_ARGUMENT.error(
                "the offset of PRECEDING or FOLLOWING is " + (isNull ? "NULL" : "negative") + "; it must be 0 or more");
    }
}
