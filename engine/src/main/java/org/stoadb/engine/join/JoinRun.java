package org.stoadb.engine.join;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.NullBatch;
import org.stoadb.engine.batch.RangeBatch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.batch.SelectedBatch;
import org.stoadb.engine.batch.SideBySide;
import org.stoadb.engine.pipeline.Collector;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.engine.pipeline.Settings.FastPath;
import org.stoadb.engine.pipeline.Sink;
import org.stoadb.engine.pipeline.ValueFilter;
import org.stoadb.type.DataType;

/** One run of a {@link Join}: builds the table, hands hints down, and puts together the operators of the join's kind. */
final class JoinRun {
    private final Join join;
    private final Join.Narrowing narrowing;
    private final JoinKind kind;
    private final QueryContext context;
    private final List<DataType> types;
    private final List<DataType> probeTypes;

    JoinRun(Join join, Join.Narrowing narrowing, QueryContext context) {
        this.join = join;
        this.narrowing = narrowing;
        this.kind = join.kind();
        this.context = context;
        this.types = join.types();
        this.probeTypes = join.probe().types();
    }

    Pipeline start(Hints hints) {
        PartitionedJoin partitioned = new PartitionedJoin(join, narrowing, context);
        RowBuffer rows;
        try (QueryContext below = context.newScope()) {
            Pipeline build = below.start(join.build(), hints.forInput(this::buildColumnOf));
            rows = Collector.collect(
                    build, context, JoinTable.PURPOSE, PartitionedJoin.isPossible(join) ? partitioned : null);
        }
        if (rows == null) {
            try (QueryContext below = context.newScope()) {
                below.start(join.probe(), hints.forInput(this::probeColumnOf))
                        .drain(context, partitioned::newProbeSink);
            }
            return partitioned.results();
        } else if (rows.rowCount() == 0 && !kind.needsUnmatchedProbeRows()) {
            return Pipeline.empty(types);
        }
        JoinTable table = new JoinTable(rows, join.keys(), context);
        return probe(context.start(join.probe(), probeHints(hints, table)), table);
    }

    /** How many stages {@link #probe} gives for a probe side of one. */
    static int stageCount(JoinKind kind) {
        return kind == JoinKind.RIGHT || kind == JoinKind.FULL ? 2 : 1;
    }

    Pipeline probe(Pipeline probe, JoinTable table) {
        RowBuffer rows = table.rows();
        UnaryOperator<Candidates> narrow = narrowing.prepare(rows);
        Supplier<Matcher> matchers =
                () -> new Matcher(narrow.apply(new KeyCandidates(table)), probeTypes, join.residual(), context);
        return switch (kind) {
            case INNER, LEFT -> probe.through(types, input -> new PairJoin(input, join, matchers.get(), null));
            case RIGHT, FULL -> {
                boolean[] matched = new boolean[rows.rowCount()];
                yield probe.through(types, input -> new PairJoin(input, join, matchers.get(), matched))
                        .then(unmatchedBuildRows(rows, matched));
            }
            case SEMI, ANTI -> probe.through(types, input -> new SemiJoin(input, join, matchers.get()));
            case RIGHT_SEMI, RIGHT_ANTI -> {
                boolean[] matched = new boolean[rows.rowCount()];
                probe.drain(context, () -> flagging(matchers.get(), matched));
                yield Ranges.of(
                        types, rows.rowCount(), context, () -> flagged(rows, matched, kind == JoinKind.RIGHT_SEMI));
            }
            case EXISTS -> probe.through(types, input -> new FlagJoin(input, join, matchers.get(), null));
            case MARK -> {
                UnknownMatches unknowns = new UnknownMatches(join, table, context);
                yield probe.through(types, input -> new FlagJoin(input, join, matchers.get(), unknowns.new Finder()));
            }
        };
    }

    private static Sink flagging(Matcher matcher, boolean[] matched) {
        return batch -> matcher.flagMatchedBuildRows(batch, matched);
    }

    private static Ranges.Reader flagged(RowBuffer rows, boolean[] flags, boolean wanted) {
        RangeBatch range = new RangeBatch(rows);
        SelectedBatch selected = new SelectedBatch(rows.types());
        return (from, count) -> selected.where(range.show(from, count), flags, from, wanted);
    }

    private Pipeline unmatchedBuildRows(RowBuffer rows, boolean[] matched) {
        return Ranges.of(types, rows.rowCount(), context, () -> {
            Ranges.Reader unmatched = flagged(rows, matched, false);
            NullBatch noProbeRow = new NullBatch(probeTypes);
            return (from, count) -> {
                Batch batch = unmatched.read(from, count);
                return batch == null
                        ? null
                        : new SideBySide(noProbeRow.show(batch.rowCount()), probeTypes.size(), batch);
            };
        });
    }

    private Hints probeHints(Hints hints, JoinTable table) {
        boolean keepsOrder = kind == JoinKind.INNER || !(kind.givesPairs() || kind.givesOnlyBuildRows());
        Hints result = keepsOrder ? hints.forOrderedInput(this::probeColumnOf) : hints.forInput(this::probeColumnOf);
        if (!kind.needsUnmatchedProbeRows() && context.settings().allows(FastPath.JOIN_FILTERS)) {
            for (int key = 0; key < join.keys().size(); key++) {
                ValueFilter filter = table.filterFor(key);
                result = filter == null
                        ? result
                        : result.and(join.keys().get(key).probeColumn(), filter);
            }
        }
        return result;
    }

    /** The probe column on which rows may be dropped when a filter on an output column drops them, or -1. */
    private int probeColumnOf(int column) {
        boolean padsProbeSide = kind == JoinKind.RIGHT || kind == JoinKind.FULL;
        return !kind.givesOnlyBuildRows() && !padsProbeSide && column < probeTypes.size() ? column : -1;
    }

    /** As {@link #probeColumnOf}. A filter on a probe key holds for its build key too. */
    private int buildColumnOf(int column) {
        if (kind.givesOnlyBuildRows()) {
            return column;
        } else if (column >= probeTypes.size()) {
            return kind == JoinKind.INNER || kind == JoinKind.RIGHT ? column - probeTypes.size() : -1;
        } else if (kind != JoinKind.MARK && probeColumnOf(column) >= 0) {
            for (JoinKey key : join.keys()) {
                if (key.probeColumn() == column) {
                    return key.buildColumn();
                }
            }
        }
        return -1;
    }
}
