package org.stoadb.sql.optimize.joinorder;

import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.join.JoinKind;
import org.stoadb.sql.optimize.algebra.AggregateNode;
import org.stoadb.sql.optimize.algebra.Columns;
import org.stoadb.sql.optimize.algebra.ComputeNode;
import org.stoadb.sql.optimize.algebra.FilterNode;
import org.stoadb.sql.optimize.algebra.JoinNode;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.algebra.Relation;
import org.stoadb.sql.optimize.algebra.SharedNode;
import org.stoadb.sql.optimize.estimate.Estimate;
import org.stoadb.sql.optimize.estimate.Estimator;

/** Orders all the joins of a query, from the bottom up. */
public final class JoinOrderer {
    private final Estimator estimator = new Estimator();
    private final EagerAggregation eagerAggregation;
    private final Set<SharedNode.Definition> visited = new HashSet<>();

    /** The columns read by the operators visited so far, which include all above the current one. */
    private final BitSet needed;

    private JoinOrderer(BitSet needed, Columns columns) {
        this.needed = needed;
        this.eagerAggregation = new EagerAggregation(estimator, columns, this::order);
    }

    public static Node order(Relation query, Columns columns) {
        return new JoinOrderer(Columns.readBy(query.fields()), columns).order(query.node());
    }

    private Node order(Node node) {
        if (estimator.knows(node)) {
            return node;
        } else if (node instanceof SharedNode use && visited.add(use.definition())) {
            needed.or(use.definition().body().gives());
            use.definition().rewrite(this::order);
        } else if (!(node instanceof ComputeNode) && JoinRegion.startsAt(node)) {
            return orderRegion(new JoinRegion(node, estimator::knows));
        }
        needed.or(node.reads());
        Node ordered = node.mapInputs(this::order);
        if (ordered instanceof JoinNode full
                && estimator.of(full.left()).rows() < estimator.of(full.right()).rows()) {
            return full.with(full.right(), full.left(), full.conditions());
        }
        return ordered instanceof AggregateNode aggregate ? eagerAggregation.apply(aggregate) : ordered;
    }

    private Node orderRegion(JoinRegion region) {
        needed.or(Columns.readBy(concat(region.conditions, region.computed.values())));
        for (JoinRegion.Input input : region.inputs) {
            if (input.attachment() != null) {
                needed.or(input.attachment().reads());
            }
        }
        BitSet neededAbove = (BitSet) needed.clone();
        List<JoinRegion.Input> inputs =
                map(region.inputs, input -> new JoinRegion.Input(order(input.node()), input.attachment()));
        JoinGraph graph = new JoinGraph(inputs, region.conditions, neededAbove, estimator);
        return ComputeNode.of(assemble(graph, JoinSearch.cheapest(graph)), region.computed);
    }

    private Node assemble(JoinGraph graph, JoinTree tree) {
        if (tree.left == null || tree.right == null) {
            return graph.vertexOf(tree.inputs).node();
        }
        Node left = assemble(graph, tree.left);
        Node right = assemble(graph, tree.right);
        List<Expression> links =
                map(graph.linksBetween(tree.left.inputs, tree.right.inputs), JoinGraph.Link::condition);
        JoinNode attachment = graph.isAttached(tree.right.inputs)
                ? graph.vertexOf(tree.right.inputs).attachment()
                : null;
        JoinNode join = attachment == null
                ? JoinNode.of(
                        JoinKind.INNER,
                        left,
                        right,
                        concat(graph.keysBetween(tree.left.inputs, tree.right.inputs), links))
                : attachment.with(left, right, attachment.conditions());
        if (tree.buildsLeft) {
            join = JoinNode.of(mirror(join.kind()), right, left, join.conditions());
        }
        Node filtered = attachment == null ? join : FilterNode.of(join, links);
        Estimate estimate = Estimate.ofJoin(join, estimator.of(left), estimator.of(right), tree.rows, tree.cost);
        estimator.remember(join, estimate);
        estimator.remember(filtered, estimate);
        return filtered;
    }

    private static JoinKind mirror(JoinKind kind) {
        return switch (kind) {
            case LEFT -> JoinKind.RIGHT;
            case SEMI -> JoinKind.RIGHT_SEMI;
            case ANTI -> JoinKind.RIGHT_ANTI;
            default -> kind;
        };
    }
}
