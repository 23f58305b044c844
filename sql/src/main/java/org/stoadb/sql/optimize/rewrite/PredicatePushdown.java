package org.stoadb.sql.optimize.rewrite;

import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.distinct;
import static org.stoadb.sql.optimize.algebra.Lists.extract;
import static org.stoadb.sql.optimize.algebra.Lists.filter;
import static org.stoadb.sql.optimize.algebra.Lists.zip;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.Or;
import org.stoadb.sql.optimize.algebra.AggregateNode;
import org.stoadb.sql.optimize.algebra.AsofNode;
import org.stoadb.sql.optimize.algebra.Columns;
import org.stoadb.sql.optimize.algebra.ComputeNode;
import org.stoadb.sql.optimize.algebra.FilterNode;
import org.stoadb.sql.optimize.algebra.JoinNode;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.algebra.Relation;
import org.stoadb.sql.optimize.algebra.SharedNode;
import org.stoadb.sql.optimize.algebra.SortNode;
import org.stoadb.sql.optimize.algebra.UnionNode;
import org.stoadb.sql.optimize.algebra.UnnestNode;
import org.stoadb.sql.optimize.algebra.ValuesNode;
import org.stoadb.sql.optimize.algebra.WindowNode;

/** Moves each condition as near to the scans as it can go. A volatile one stays where it was written. */
public final class PredicatePushdown {
    /** Bounds the growth of a condition as the values of computed columns are written into it. */
    private static final int MAX_GROWTH = 200;

    /** For each shared definition, the condition under which each of its uses wants a row. */
    private final Map<SharedNode.Definition, List<Expression>> wanted = new HashMap<>();

    private PredicatePushdown() {}

    public static Node apply(Node root) {
        PredicatePushdown pushdown = new PredicatePushdown();
        Node pushed = pushdown.push(root, List.of());
        for (SharedNode.Definition definition : SharedNode.definitionsOf(pushed).keySet()) {
            Expression any = Expressions.or(pushdown.wanted.getOrDefault(definition, List.of()));
            definition.rewrite(body -> pushdown.push(body, Conditions.split(any)));
        }
        return pushed;
    }

    /** The node's rows that meet the conditions, which are deterministic. */
    Node push(Node node, List<Expression> conditions) {
        if (conditions.contains(Literal.FALSE)) {
            return ValuesNode.empty(node.columns());
        }
        List<Expression> staying = distinct(conditions);
        if (node instanceof FilterNode filter) {
            List<Expression> own = new ArrayList<>(filter.conditions());
            List<Expression> moving = concat(extract(own, Expression::isDeterministic), staying);
            return FilterNode.of(push(filter.input(), moving), own);
        } else if (node instanceof JoinNode join) {
            return new JoinPushdown(this).push(join, staying);
        } else if (node instanceof UnionNode union) {
            return pushToBranches(union, staying);
        } else if (node instanceof SharedNode use) {
            Expression condition =
                    Expressions.and(rewrite(filter(staying, Conditions::isMovable), zip(use.columns(), use.sources())));
            wanted.computeIfAbsent(use.definition(), definition -> new ArrayList<>())
                    .add(condition);
        } else if (node instanceof AsofNode asof) {
            List<Expression> moving = over(asof.left().gives(), staying);
            return FilterNode.of(
                    new AsofNode(
                            asof.kind(),
                            push(asof.left(), moving),
                            push(asof.right(), List.of()),
                            asof.equalities(),
                            asof.match()),
                    staying);
        }
        List<Expression> moving = takeForInput(node, staying);
        return FilterNode.of(node.mapInputs(input -> push(input, moving)), staying);
    }

    /** Removes and returns the conditions that an operator lets through to its input. */
    private static List<Expression> takeForInput(Node node, List<Expression> conditions) {
        if (conditions.isEmpty()) {
            return List.of();
        } else if (node instanceof ComputeNode compute) {
            return rewrite(extract(conditions, condition -> canInline(condition, compute.values())), compute.values());
        } else if (node instanceof AggregateNode aggregate && !aggregate.keys().isEmpty()) {
            return overOrImplied(Columns.readBy(aggregate.keys()), conditions);
        } else if (node instanceof WindowNode window) {
            return overOrImplied(Columns.readBy(filter(window.partition(), key -> key instanceof Column)), conditions);
        } else if (node instanceof UnnestNode unnest) {
            return over(unnest.input().gives(), conditions);
        } else if (node instanceof SortNode sort && !sort.dropsRows()) {
            return over(sort.gives(), conditions);
        }
        return List.of();
    }

    private Node pushToBranches(UnionNode union, List<Expression> conditions) {
        List<Relation> branches = new ArrayList<>();
        for (Relation branch : union.branches()) {
            Node pushed = push(branch.node(), rewrite(conditions, zip(union.columns(), branch.fields())));
            if (!isEmpty(pushed)) {
                branches.add(branch.with(pushed));
            }
        }
        return switch (branches.size()) {
            case 0 -> ValuesNode.empty(union.columns());
            case 1 ->
                ComputeNode.of(
                        branches.get(0).node(),
                        zip(union.columns(), branches.get(0).fields()));
            default -> new UnionNode(branches, union.columns());
        };
    }

    private static boolean isEmpty(Node node) {
        return node instanceof ComputeNode compute
                ? isEmpty(compute.input())
                : node instanceof ValuesNode values && values.rows().isEmpty();
    }

    /** Whether the values can stand in a condition for their columns. */
    private static boolean canInline(Expression condition, Map<Column, Expression> values) {
        Expression inlined = Columns.substitute(condition, values);
        return inlined.isDeterministic() && size(inlined) <= Math.max(MAX_GROWTH, size(condition));
    }

    private static int size(Expression expression) {
        int size = 1;
        for (Expression operand : expression.operands()) {
            size += size(operand);
        }
        return size;
    }

    private static List<Expression> rewrite(List<Expression> conditions, Map<Column, ? extends Expression> values) {
        List<Expression> rewritten = new ArrayList<>();
        for (Expression condition : conditions) {
            Expression inlined = Columns.substitute(condition, values);
            rewritten.addAll(
                    inlined.equals(condition) ? List.of(condition) : Conditions.split(Simplifier.simplify(inlined)));
        }
        return rewritten;
    }

    /** As {@link #over}, and also what the remaining conditions imply for the columns. */
    static List<Expression> overOrImplied(BitSet ids, List<Expression> conditions) {
        List<Expression> taken = over(ids, conditions);
        for (Expression condition : conditions) {
            if (condition instanceof Or && Columns.readsAny(condition, ids)) {
                taken.addAll(Conditions.split(Conditions.impliedFor(condition, ids)));
            }
        }
        return taken;
    }

    /** Removes and returns the deterministic conditions that read only the given columns. */
    static List<Expression> over(BitSet ids, List<Expression> conditions) {
        return extract(conditions, condition -> Columns.readsOnly(condition, ids) && condition.isDeterministic());
    }
}
