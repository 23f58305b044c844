package org.stoadb.sql.optimize.joinorder;

import org.jspecify.annotations.Nullable;
import org.stoadb.sql.optimize.estimate.ColumnEstimate;
import org.stoadb.sql.optimize.estimate.Costs;
import org.stoadb.sql.optimize.estimate.Estimate;

/** One way to join a set of inputs, and what is expected of it. The arrays have an entry for each key class. */
final class JoinTree {
    final long inputs;
    final long neighbours;

    /** The sides as written: of an attached input's join, that input is the right one. Null for a single input. */
    final @Nullable JoinTree left;

    final @Nullable JoinTree right;
    final double copyCost;

    boolean buildsLeft;
    double rows;
    double cost;

    /** Distinct keys, or 0 for a class that the tree has no value of. */
    final double[] distinct;

    /** Distinct keys before any filter. */
    final double[] domain;

    /** The part of the cost that shrinks in step when a join above sends down a filter on the class. */
    final double[] reducible;

    /** A single input. */
    JoinTree(JoinGraph graph, int index) {
        this(
                1L << index,
                graph.neighboursOf(index),
                null,
                null,
                graph.vertices.get(index).copyCost(),
                graph.classes.size());
        Estimate estimate = graph.vertices.get(index).estimate();
        rows = estimate.rows();
        cost = estimate.cost();
        for (int key = 0; key < distinct.length; key++) {
            for (JoinGraph.Term term : graph.classes.get(key).terms()) {
                if (term.input() == inputs) {
                    ColumnEstimate values = estimate.of(term.value());
                    distinct[key] = Math.min(rows, values.distinct());
                    domain[key] = values.domain();
                    reducible[key] = reducible(estimate, values);
                }
            }
        }
    }

    /** A join, whose figures are yet to be filled in. */
    JoinTree(JoinTree left, JoinTree right) {
        this(
                left.inputs | right.inputs,
                left.neighbours | right.neighbours,
                left,
                right,
                left.copyCost + right.copyCost,
                left.distinct.length);
    }

    private JoinTree(
            long inputs,
            long neighbours,
            @Nullable JoinTree left,
            @Nullable JoinTree right,
            double copyCost,
            int classCount) {
        this.inputs = inputs;
        this.neighbours = neighbours;
        this.left = left;
        this.right = right;
        this.copyCost = copyCost;
        this.distinct = new double[classCount];
        this.domain = new double[classCount];
        this.reducible = new double[classCount];
    }

    /** All of an input's cost but the scan of the filtered column itself. */
    static double reducible(Estimate input, ColumnEstimate key) {
        return key.scanned() ? Math.max(0, input.cost() - input.unfilteredRows() * Costs.SCAN) : 0;
    }

    /** Whether no condition leads out of the set, so that only a cross product can extend it. */
    boolean isClosed() {
        return (neighbours & ~inputs) == 0;
    }
}
