package org.stoadb.sql.optimize.rewrite;

import static org.stoadb.sql.optimize.algebra.Lists.filter;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.join.JoinKind;
import org.stoadb.engine.window.WindowCall;
import org.stoadb.sql.optimize.algebra.AggregateNode;
import org.stoadb.sql.optimize.algebra.Aggregation;
import org.stoadb.sql.optimize.algebra.Columns;
import org.stoadb.sql.optimize.algebra.ComputeNode;
import org.stoadb.sql.optimize.algebra.JoinNode;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.algebra.Relation;
import org.stoadb.sql.optimize.algebra.ScanNode;
import org.stoadb.sql.optimize.algebra.SharedNode;
import org.stoadb.sql.optimize.algebra.UnionNode;
import org.stoadb.sql.optimize.algebra.ValuesNode;
import org.stoadb.sql.optimize.algebra.WindowNode;

/** Removes the columns that nothing reads, and the work that only they need. */
public final class ColumnPruner {
    /** Ids are unique and readers are visited before their inputs, so one set serves the whole tree. */
    private final BitSet needed;

    private ColumnPruner(BitSet needed) {
        this.needed = needed;
    }

    public static Relation prune(Relation query) {
        ColumnPruner pruner = new ColumnPruner(Columns.readBy(query.fields()));
        Node pruned = pruner.visit(query.node());
        for (SharedNode.Definition definition : SharedNode.definitionsOf(pruned).keySet()) {
            definition.rewrite(pruner::visit);
        }
        return query.with(pruned);
    }

    private Node visit(Node original) {
        Node node = trim(original);
        if (node instanceof JoinNode join && isIdle(join)) {
            return visit(join.left());
        } else if (node instanceof ComputeNode compute && compute.values().isEmpty()) {
            return visit(compute.input());
        } else if (node instanceof WindowNode window && window.calls().isEmpty()) {
            return visit(window.input());
        }
        needed.or(node.reads());
        if (node instanceof JoinNode join) {
            // A correlated right side reads columns of the left.
            Node right = visit(join.right());
            return join.with(visit(join.left()), right, join.conditions());
        }
        return node instanceof ComputeNode compute
                ? ComputeNode.of(visit(compute.input()), compute.values())
                : node.mapInputs(this::visit);
    }

    /** Whether a join gives each left row once, and adds only columns that are not needed. */
    private boolean isIdle(JoinNode join) {
        Column flag = join.flag();
        if (flag != null) {
            return !isNeeded(flag);
        }
        boolean keepsRows = join.kind() == JoinKind.LEFT
                || (join.kind() == JoinKind.INNER && join.conditions().isEmpty());
        return keepsRows && join.right().givesOneRow() && !join.right().gives().intersects(needed);
    }

    private Node trim(Node node) {
        if (node instanceof ComputeNode compute) {
            return new ComputeNode(compute.input(), neededOf(compute.values()));
        } else if (node instanceof WindowNode window) {
            Map<Column, WindowCall> calls = neededOf(window.calls());
            return new WindowNode(window.input(), window.partition(), window.order(), calls);
        } else if (node instanceof AggregateNode aggregate) {
            List<Aggregation> calls = filter(aggregate.calls(), call -> isNeeded(call.result()));
            return calls.isEmpty() && aggregate.keys().isEmpty()
                    ? new ValuesNode(List.of(), List.of(List.of()))
                    : new AggregateNode(aggregate.input(), aggregate.keys(), calls);
        } else if (node instanceof ScanNode scan) {
            return new ScanNode(scan.table(), keep(scan.columns(), scan), keep(scan.positions(), scan));
        } else if (node instanceof ValuesNode values) {
            return new ValuesNode(keep(values.columns(), values), map(values.rows(), row -> keep(row, values)));
        } else if (node instanceof UnionNode union) {
            return new UnionNode(
                    map(union.branches(), branch -> new Relation(branch.node(), keep(branch.fields(), union))),
                    keep(union.columns(), union));
        } else if (node instanceof SharedNode use) {
            List<Column> sources = keep(use.sources(), use);
            SharedNode trimmed = new SharedNode(use.definition(), keep(use.columns(), use), sources);
            needed.or(Columns.readBy(sources));
            return trimmed;
        }
        return node;
    }

    private <T> Map<Column, T> neededOf(Map<Column, T> values) {
        Map<Column, T> kept = new LinkedHashMap<>(values);
        kept.keySet().removeIf(column -> !isNeeded(column));
        return kept;
    }

    /** Of a list with an item for each column of a node, the items of the needed columns. */
    private <T> List<T> keep(List<T> items, Node node) {
        List<Column> columns = node.columns();
        List<T> kept = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            if (isNeeded(columns.get(i))) {
                kept.add(items.get(i));
            }
        }
        return kept;
    }

    private boolean isNeeded(Column column) {
        return needed.get(column.index());
    }
}
