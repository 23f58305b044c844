package org.stoadb.sql.optimize.decorrelate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.stoadb.engine.aggregate.function.Accumulator;
import org.stoadb.engine.aggregate.function.AggregateFunction;
import org.stoadb.engine.expression.Coalesce;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Literal;
import org.stoadb.sql.optimize.algebra.AggregateNode;
import org.stoadb.sql.optimize.algebra.Aggregation;
import org.stoadb.sql.optimize.algebra.Columns;
import org.stoadb.sql.optimize.algebra.ComputeNode;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.vector.Vector;

/**
 * An aggregate without keys, recast so that it can be grouped by outer keys and then outer-joined to them.
 *
 * @param groups the aggregate, still without keys
 * @param results each original result, from what the outer join gives
 */
record Totals(AggregateNode groups, Map<Column, Expression> results) {
    static Totals of(AggregateNode aggregate, Columns columns) {
        Map<Column, Expression> results = new LinkedHashMap<>();
        List<Aggregation> calls = new ArrayList<>();
        for (Aggregation call : aggregate.calls()) {
            Literal ofNoRows = resultOfNoRows(call.function());
            if (ofNoRows.value() == null) {
                calls.add(call);
            } else {
                Column joined = columns.create(ofNoRows.type());
                calls.add(call.into(joined));
                results.put(call.result(), new Coalesce(List.of(joined, ofNoRows)));
            }
        }
        return new Totals(new AggregateNode(aggregate.input(), List.of(), calls), results);
    }

    private static Literal resultOfNoRows(AggregateFunction function) {
        if (function.nullIfEmpty()) {
            return Literal.nullOf(function.resultType());
        }
        Accumulator empty = function.accumulators().get();
        empty.resize(1);
        Vector result = Vector.of(function.resultType().form());
        result.reset(1);
        empty.finish(0, 1, result);
        return new Literal(result.value(0), function.resultType());
    }

    Node complete(Node outerJoin) {
        return ComputeNode.of(outerJoin, results);
    }
}
