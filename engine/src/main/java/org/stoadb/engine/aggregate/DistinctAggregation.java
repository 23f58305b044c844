package org.stoadb.engine.aggregate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Sink;
import org.stoadb.type.DataType;

/**
 * Groups for calls with DISTINCT, in one pass over the input. Each set of distinct arguments is deduplicated by a
 * grouping of its own. One final grouping then takes the input for the plain calls and each deduplicated stream for its
 * calls, with a FILTER on every call that admits only its own stream.
 */
final class DistinctAggregation {
    private final Grouping grouping;
    private final QueryContext context;
    /** By the input columns that they deduplicate. */
    private final Map<List<Integer>, HashAggregation> deduplications = new LinkedHashMap<>();

    private final List<Integer> inputColumns;

    DistinctAggregation(Grouping grouping, QueryContext context) {
        this.grouping = grouping;
        this.context = context;
        this.inputColumns =
                IntStream.range(0, grouping.inputTypes().size()).boxed().toList();
        for (AggregateCall call : grouping.calls()) {
            if (call.distinct()) {
                deduplications.computeIfAbsent(
                        distinctColumnsOf(call),
                        columns ->
                                new HashAggregation(new Grouping(grouping.inputTypes(), columns, List.of()), context));
            }
        }
    }

    Pipeline run(Pipeline input) {
        HashAggregation result = new HashAggregation(finalGrouping(), context);
        boolean hasPlainCalls = !grouping.calls().stream().allMatch(AggregateCall::distinct);
        input.drain(context, () -> {
            List<Sink> sinks = new ArrayList<>();
            deduplications.values().forEach(deduplication -> sinks.add(deduplication.newSink()));
            if (hasPlainCalls) {
                sinks.add(feed(result, inputColumns, false));
            }
            return batch -> sinks.forEach(sink -> sink.accept(batch));
        });
        deduplications.forEach(
                (columns, deduplication) -> deduplication.results().drain(context, () -> feed(result, columns, true)));
        return result.results();
    }

    private List<Integer> distinctColumnsOf(AggregateCall call) {
        List<Integer> columns = new ArrayList<>(grouping.keys());
        columns.addAll(call.arguments());
        if (call.filter() != AggregateCall.NO_FILTER) {
            columns.add(call.filter());
        }
        return columns.stream().distinct().toList();
    }

    /** Its rows have the keys and then, for each call, the arguments and the filter. */
    private Grouping finalGrouping() {
        List<AggregateCall> calls = new ArrayList<>();
        int column = grouping.keys().size();
        for (AggregateCall call : grouping.calls()) {
            int filter = column + call.arguments().size();
            calls.add(new AggregateCall(
                    call.function(), IntStream.range(column, filter).boxed().toList(), false, filter));
            column = filter + 1;
        }
        List<DataType> types =
                finalRow(inputColumns, false).stream().map(Expression::type).toList();
        return new Grouping(
                types, IntStream.range(0, grouping.keys().size()).boxed().toList(), calls);
    }

    /** A sink for a stream whose columns are the given columns of the input. */
    private Sink feed(HashAggregation result, List<Integer> columns, boolean deduplicated) {
        List<DataType> types = columns.stream().map(grouping.inputTypes()::get).toList();
        UnaryOperator<Batch> toFinalRows = Evaluator.ofAll(finalRow(columns, deduplicated), types, context);
        Sink sink = result.newSink();
        return batch -> sink.accept(toFinalRows.apply(batch));
    }

    private List<Expression> finalRow(List<Integer> columns, boolean deduplicated) {
        List<Expression> row = new ArrayList<>();
        grouping.keys().forEach(key -> row.add(columnOrNull(key, columns)));
        for (AggregateCall call : grouping.calls()) {
            call.arguments().forEach(argument -> row.add(columnOrNull(argument, columns)));
            boolean ownStream =
                    deduplicated ? call.distinct() && distinctColumnsOf(call).equals(columns) : !call.distinct();
            if (!ownStream) {
                row.add(Literal.FALSE);
            } else {
                row.add(call.filter() == AggregateCall.NO_FILTER ? Literal.TRUE : columnOrNull(call.filter(), columns));
            }
        }
        return row;
    }

    private Expression columnOrNull(int inputColumn, List<Integer> columns) {
        DataType type = grouping.inputTypes().get(inputColumn);
        int index = columns.indexOf(inputColumn);
        return index < 0 ? Literal.nullOf(type) : new Column(index, type);
    }
}
