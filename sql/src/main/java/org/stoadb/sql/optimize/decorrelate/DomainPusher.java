package org.stoadb.sql.optimize.decorrelate;

import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.map;
import static org.stoadb.sql.optimize.algebra.Lists.zip;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.stoadb.engine.expression.Coalesce;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.join.JoinKind;
import org.stoadb.sql.optimize.algebra.AggregateNode;
import org.stoadb.sql.optimize.algebra.AsofNode;
import org.stoadb.sql.optimize.algebra.Columns;
import org.stoadb.sql.optimize.algebra.ComputeNode;
import org.stoadb.sql.optimize.algebra.FilterNode;
import org.stoadb.sql.optimize.algebra.JoinNode;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.algebra.RecursionNode;
import org.stoadb.sql.optimize.algebra.Relation;
import org.stoadb.sql.optimize.algebra.SharedNode;
import org.stoadb.sql.optimize.algebra.UnionNode;
import org.stoadb.sql.optimize.algebra.UnnestNode;
import org.stoadb.sql.optimize.algebra.WorkingTableNode;
import org.stoadb.sql.optimize.rewrite.Conditions;

/**
 * Rewrites any correlated tree to give its rows for all outer keys at once, each row with its key. The distinct keys,
 * the domain, are joined in at the bottom, and each operator above works on each key's rows apart (Neumann and Kemper,
 * "Unnesting Arbitrary Queries").
 */
final class DomainPusher {
    private final List<Column> outer;
    private final BitSet outerIds;
    private final Columns columns;
    private final AggregateNode domain;
    private final SharedNode.Definition sharedDomain;

    DomainPusher(SharedNode.Definition outerRows, List<Column> outer, Columns columns) {
        this.outer = outer;
        this.outerIds = Columns.readBy(outer);
        this.columns = columns;
        SharedNode rows = outerRows.use(outer, columns);
        this.domain = new AggregateNode(rows, rows.columns(), List.of());
        this.sharedDomain = new SharedNode.Definition(domain);
    }

    /** The fields of the result hold the key. */
    Relation push(Node node) {
        if (!node.outerColumns().intersects(outerIds)) {
            SharedNode keys = sharedDomain.use(domain.keys(), columns);
            return new Relation(JoinNode.cross(keys, node), keys.columns());
        } else if (node instanceof JoinNode join && join.kind() != JoinKind.FULL) {
            // If the right side is correlated, it now is with the left side, which a later step resolves.
            Relation left = push(join.left());
            return left.with(
                    join.with(left.node(), rebindAll(join.right(), left), map(join.conditions(), rebinding(left))));
        } else if (node instanceof JoinNode || node instanceof AsofNode) {
            return pushToBothSides(node);
        } else if (node instanceof UnionNode union) {
            List<Column> key = columns.createLike(outer);
            return new Relation(
                    new UnionNode(map(union.branches(), this::pushToBranch), concat(union.columns(), key)), key);
        } else if (node instanceof RecursionNode recursion) {
            return pushToRecursion(recursion);
        } else if (node instanceof AggregateNode total && total.keys().isEmpty()) {
            Totals totals = Totals.of(total, columns);
            Relation groups = pushToInput(totals.groups());
            SharedNode keys = sharedDomain.use(domain.keys(), columns);
            Node joined = JoinNode.of(
                    JoinKind.LEFT, keys, groups.node(), Conditions.pairwiseSame(keys.columns(), groups.fields()));
            return new Relation(totals.complete(joined), keys.columns());
        }
        return pushToInput(node);
    }

    /** For an operator with one input. An aggregate without keys gives no row for a key without rows. */
    Relation pushToInput(Node node) {
        Relation input = push(node.inputs().get(0));
        Node rebound = node.rebuild(old -> input.node(), rebinding(input));
        boolean rowByRow = node instanceof FilterNode || node instanceof ComputeNode || node instanceof UnnestNode;
        return input.with(rowByRow ? rebound : PerKey.apply(rebound, input.node(), input.fields(), columns));
    }

    private Relation pushToBothSides(Node node) {
        Relation left = push(node.inputs().get(0));
        Relation right = push(node.inputs().get(1));
        List<Expression> sameKey = Conditions.pairwiseSame(left.fields(), right.fields());
        UnaryOperator<Expression> rebind = rebinding(left);
        if (node instanceof AsofNode asof) {
            return left.with(new AsofNode(
                    asof.kind(),
                    left.node(),
                    right.node(),
                    concat(sameKey, map(asof.equalities(), rebind)),
                    rebind.apply(asof.match())));
        }
        JoinNode full = (JoinNode) node;
        Node joined = full.with(left.node(), right.node(), concat(sameKey, map(full.conditions(), rebind)));
        return Relation.of(joined, map(sameKey, pair -> new Coalesce(pair.operands())), columns);
    }

    private Relation pushToBranch(Relation branch) {
        Relation pushed = push(branch.node());
        return new Relation(pushed.node(), concat(branch.fields(), pushed.fields()));
    }

    private Relation pushToRecursion(RecursionNode recursion) {
        Relation step = recursion.step().with(keyWorkingTables(recursion.step().node(), recursion.key()));
        List<Column> key = columns.createLike(outer);
        return new Relation(
                new RecursionNode(
                        recursion.key(),
                        pushToBranch(recursion.seed()),
                        pushToBranch(step),
                        recursion.all(),
                        concat(recursion.columns(), key)),
                key);
    }

    /** The working table holds the rows of all keys, so each reader must pick out those of its own. */
    private Node keyWorkingTables(Node node, Object recursion) {
        if (node instanceof WorkingTableNode table && table.key().equals(recursion)) {
            List<Column> key = columns.createLike(outer);
            return new FilterNode(
                    new WorkingTableNode(recursion, concat(table.columns(), key)), Conditions.pairwiseSame(key, outer));
        }
        return node.mapInputs(input -> keyWorkingTables(input, recursion));
    }

    private Node rebindAll(Node node, Relation keyed) {
        return node.rebuild(input -> rebindAll(input, keyed), rebinding(keyed));
    }

    private UnaryOperator<Expression> rebinding(Relation keyed) {
        Map<Column, Column> replacements = zip(outer, keyed.fields());
        return expression -> Columns.substitute(expression, replacements);
    }
}
