package org.stoadb.sql.optimize.joinorder;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.join.JoinKind;
import org.stoadb.sql.optimize.estimate.ColumnEstimate;
import org.stoadb.sql.optimize.estimate.Costs;

/**
 * Works out the rows and cost of joining two trees, and which side to build. A build side sends its keys to the scans
 * under the probe side, so a selective build also spares part of the work that the probe side has been charged for.
 */
final class JoinModel {
    /** Keeps a semi or anti join that seems to change nothing, or to keep nothing, from being taken at its word. */
    private static final double LEAST_SHARE = 0.05;

    /** The cost of carrying columns through a join, as a share of that of copying them. */
    private static final double CARRY_SHARE = 0.05;

    private final JoinGraph graph;

    JoinModel(JoinGraph graph) {
        this.graph = graph;
    }

    /** How one side's keys would thin out the other. */
    private static final class Reduction {
        double share = 1;
        double saving;

        void add(double keyShare, double reducible) {
            if (reducible > 0) {
                share *= keyShare;
                saving = Math.max(saving, reducible);
            }
        }

        double saved() {
            return saving * (1 - share);
        }
    }

    /** What the keys of a join come to. */
    private static final class Keys {
        final Reduction ofLeft = new Reduction();
        final Reduction ofRight = new Reduction();
        int count;
        int firstClass = -1;
        double combinations = 1;
        double mostValues = 1;
        double leftMatched = 1;
        long inputsWithAll = -1;
    }

    /** Joins the two, or returns null if that cannot be done yet. */
    @Nullable
    JoinTree join(JoinTree left, JoinTree right) {
        if (graph.isAttached(left.inputs)) {
            return graph.isAttached(right.inputs) ? null : join(right, left);
        } else if (!graph.isAttached(right.inputs)) {
            return joinInner(left, right);
        }
        return (graph.vertexOf(right.inputs).requires() & ~left.inputs) == 0 ? attach(left, right) : null;
    }

    private JoinTree joinInner(JoinTree left, JoinTree right) {
        JoinTree tree = new JoinTree(left, right);
        Keys keys = new Keys();
        for (int key = 0; key < tree.distinct.length; key++) {
            if (left.distinct[key] > 0 && right.distinct[key] > 0) {
                double values = addKey(keys, left, key, right.distinct[key], right.domain[key], right.reducible[key]);
                tree.distinct[key] = Math.max(1, left.distinct[key] * right.distinct[key] / values);
                tree.domain[key] = Math.min(left.domain[key], right.domain[key]);
            }
        }
        double pairs =
                left.rows * right.rows / keyValues(keys, left, unfilteredRows(keys.inputsWithAll & right.inputs));
        finish(tree, left, right, pairs);
        double buildRight = cost(left, right, keys.count, keys.ofLeft, Costs.build(false) + right.copyCost);
        double buildLeft = cost(right, left, keys.count, keys.ofRight, Costs.build(false) + left.copyCost);
        choose(tree, keys, buildRight, buildLeft, pairs);
        return tree;
    }

    private JoinTree attach(JoinTree left, JoinTree right) {
        JoinGraph.Vertex vertex = graph.vertexOf(right.inputs);
        JoinKind kind = requireNonNull(vertex.attachment()).kind();
        JoinGraph.Match match = requireNonNull(graph.matches.get(Long.numberOfTrailingZeros(right.inputs)));
        JoinTree tree = new JoinTree(left, right);
        Keys keys = new Keys();
        for (JoinGraph.AttachedKey key : match.keys()) {
            double distinct = Math.min(right.rows, key.right().distinct());
            double values = addKey(
                    keys,
                    left,
                    key.keyClass(),
                    distinct,
                    key.right().domain(),
                    JoinTree.reducible(vertex.estimate(), key.right()));
            if (kind == JoinKind.SEMI) {
                tree.distinct[key.keyClass()] = Math.max(1, left.distinct[key.keyClass()] * distinct / values);
                tree.domain[key.keyClass()] = left.domain[key.keyClass()];
            }
        }
        double pairs =
                left.rows * right.rows / keyValues(keys, left, vertex.estimate().unfilteredRows());
        double matched =
                Math.min(keys.leftMatched * Math.sqrt(match.selectivity()), pairs * match.selectivity() / left.rows);
        finish(
                tree,
                left,
                right,
                switch (kind) {
                    case SEMI -> left.rows * Math.min(1 - LEAST_SHARE, matched);
                    case ANTI -> left.rows * Math.max(4 * LEAST_SHARE, 1 - matched);
                    case LEFT -> Math.max(left.rows, pairs * match.selectivity());
                    default -> left.rows;
                });
        if (kind != JoinKind.SEMI) {
            keys.ofLeft.share = 1;
        }
        double rightRowCost = match.keysOnly() ? Costs.build(true) : Costs.build(false) + right.copyCost;
        double buildRight = cost(left, right, keys.count, keys.ofLeft, rightRowCost);
        double buildLeft = kind.givesFlag()
                ? Double.POSITIVE_INFINITY
                : cost(right, left, keys.count, keys.ofRight, Costs.build(false) + left.copyCost + Costs.OUTPUT);
        choose(tree, keys, buildRight, buildLeft, match.keysOnly() ? tree.rows : pairs);
        return tree;
    }

    /** Notes one key, and returns the number of values among which both sides are taken to choose. */
    private double addKey(
            Keys keys, JoinTree left, int key, double rightDistinct, double rightDomain, double rightReducible) {
        double leftDistinct = left.distinct[key];
        // The smaller domain lies within the larger, as a foreign key's does. A side that has been filtered down to fit
        // the other's domain, such as a calendar to one year, is taken to lie within it too.
        double values = Math.min(left.domain[key], rightDomain);
        if (Math.max(leftDistinct, rightDistinct) > values) {
            values = Math.max(left.domain[key], rightDomain);
        }
        values = Math.max(values, Math.max(leftDistinct, rightDistinct));
        double common = leftDistinct * rightDistinct / values;
        keys.ofLeft.add(common / leftDistinct, left.reducible[key]);
        keys.ofRight.add(common / rightDistinct, rightReducible);
        keys.leftMatched *= common / leftDistinct;
        keys.combinations *= values;
        keys.mostValues = Math.max(keys.mostValues, values);
        keys.inputsWithAll &= graph.classes.get(key).inputs();
        keys.firstClass = keys.count++ == 0 ? key : keys.firstClass;
        return values;
    }

    /** A compound key that one table holds on each side has no more values than the smaller table has rows. */
    private double keyValues(Keys keys, JoinTree left, double rightRows) {
        if (keys.count < 2) {
            return keys.combinations;
        }
        double leftRows = unfilteredRows(keys.inputsWithAll & left.inputs);
        return Double.isInfinite(leftRows + rightRows)
                ? keys.combinations
                : Math.max(keys.mostValues, Math.min(keys.combinations, Math.min(leftRows, rightRows)));
    }

    private double unfilteredRows(long inputs) {
        double fewest = Double.POSITIVE_INFINITY;
        for (long rest = inputs; rest != 0; rest &= rest - 1) {
            fewest = Math.min(fewest, graph.vertexOf(rest).estimate().unfilteredRows());
        }
        return fewest;
    }

    /** Sets the rows, and the distinct values of the classes that the join has not set. */
    private void finish(JoinTree tree, JoinTree left, JoinTree right, double joinedRows) {
        double rows = joinedRows;
        for (JoinGraph.Link link : graph.linksBetween(left.inputs, right.inputs)) {
            rows *= link.selectivity();
        }
        tree.rows = Math.max(1, Math.min(rows, 1e100));
        for (int key = 0; key < tree.distinct.length; key++) {
            JoinTree side = left.distinct[key] > 0 ? left : right;
            if (tree.distinct[key] == 0 && side.distinct[key] > 0) {
                tree.distinct[key] = ColumnEstimate.surviving(side.distinct[key], side.rows, tree.rows / side.rows);
                tree.domain[key] = side.domain[key];
            }
            tree.distinct[key] = Math.min(tree.distinct[key], tree.rows);
        }
    }

    private static double cost(JoinTree probe, JoinTree build, int keyCount, Reduction reduction, double buildRowCost) {
        double probeRowCost = keyCount == 0 ? build.rows * Costs.NESTED_LOOP_PAIR : Costs.probe(build.rows);
        // Wide columns are best fetched last, where an aggregate can also go below their join.
        probeRowCost += probe.left == null ? 0 : probe.copyCost * CARRY_SHARE;
        return probe.cost
                - reduction.saved()
                + probe.rows * reduction.share * probeRowCost
                + build.cost
                + build.rows * buildRowCost;
    }

    private static void choose(JoinTree tree, Keys keys, double buildRight, double buildLeft, double pairs) {
        tree.buildsLeft = buildLeft < buildRight;
        tree.cost = Math.min(buildLeft, buildRight) + pairs * Costs.OUTPUT;
        JoinTree probe = requireNonNull(tree.buildsLeft ? tree.right : tree.left);
        JoinTree build = requireNonNull(tree.buildsLeft ? tree.left : tree.right);
        Reduction reduction = tree.buildsLeft ? keys.ofRight : keys.ofLeft;
        double ownCost = Math.max(0, tree.cost - (probe.cost - reduction.saved()) - build.cost);
        double buildCost = Math.min(ownCost, build.rows * (Costs.build(false) + build.copyCost));
        for (int key = 0; key < tree.reducible.length; key++) {
            double ofProbe =
                    probe.reducible[key] - Math.min(probe.reducible[key], reduction.saving) * (1 - reduction.share);
            if (build.reducible[key] > 0) {
                // A smaller build side sends fewer keys, and so thins out the probe side in its turn.
                tree.reducible[key] =
                        build.reducible[key] + ownCost + Math.max(ofProbe, reduction.saving * reduction.share);
            } else if (probe.reducible[key] > 0) {
                tree.reducible[key] = ofProbe + ownCost - buildCost;
            }
        }
    }
}
