package org.stoadb.sql.optimize.rewrite;

import static java.util.Objects.requireNonNull;
import static org.stoadb.sql.optimize.algebra.Lists.all;
import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.distinct;
import static org.stoadb.sql.optimize.algebra.Lists.extract;
import static org.stoadb.sql.optimize.algebra.Lists.map;
import static org.stoadb.sql.optimize.algebra.Lists.zip;
import static org.stoadb.sql.optimize.rewrite.PredicatePushdown.over;
import static org.stoadb.sql.optimize.rewrite.PredicatePushdown.overOrImplied;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Comparison.Operator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.In;
import org.stoadb.engine.expression.IsNull;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.Not;
import org.stoadb.engine.join.JoinKind;
import org.stoadb.sql.optimize.algebra.Columns;
import org.stoadb.sql.optimize.algebra.ComputeNode;
import org.stoadb.sql.optimize.algebra.FilterNode;
import org.stoadb.sql.optimize.algebra.JoinNode;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.algebra.ValuesNode;

/** Moves conditions through joins, and weakens the outer and flag joins whose extra rows they reject. */
final class JoinPushdown {
    private final PredicatePushdown pushdown;

    JoinPushdown(PredicatePushdown pushdown) {
        this.pushdown = pushdown;
    }

    /** The list of conditions above the join is the caller's no longer. */
    Node push(JoinNode join, List<Expression> above) {
        Node weaker = weaken(join, above);
        if (weaker != null) {
            return pushdown.push(weaker, above);
        }
        return switch (join.kind()) {
            case INNER -> pushInner(join, above);
            case FULL -> FilterNode.of(join.mapInputs(input -> pushdown.push(input, List.of())), above);
            default -> pushOneSided(join, above);
        };
    }

    /** A cheaper join that gives the same rows under the conditions, or null if there is none. */
    private static @Nullable Node weaken(JoinNode join, List<Expression> above) {
        Node left = join.left();
        Node right = join.right();
        List<Expression> on = join.conditions();
        Column flag = join.flag();
        if (join.kind() == JoinKind.FULL && Conditions.rejectNulls(above, left.gives())) {
            return JoinNode.of(JoinKind.LEFT, left, right, on);
        } else if (join.kind() == JoinKind.FULL && Conditions.rejectNulls(above, right.gives())) {
            return JoinNode.of(JoinKind.LEFT, right, left, on);
        } else if (join.kind() == JoinKind.LEFT && Conditions.rejectNulls(above, right.gives())) {
            return JoinNode.of(JoinKind.INNER, left, right, on);
        } else if (join.kind() == JoinKind.LEFT && wantsOnlyUnmatched(join, above)) {
            List<Column> padded = right.columns();
            return ComputeNode.of(
                    JoinNode.of(JoinKind.ANTI, left, right, on),
                    zip(padded, map(padded, column -> Literal.nullOf(column.type()))));
        } else if (flag != null && above.contains(flag)) {
            return ComputeNode.of(JoinNode.of(JoinKind.SEMI, left, right, on), Map.of(flag, Literal.TRUE));
        } else if (flag != null && join.kind() == JoinKind.EXISTS && above.contains(new Not(flag))) {
            return ComputeNode.of(JoinNode.of(JoinKind.ANTI, left, right, on), Map.of(flag, Literal.FALSE));
        }
        return null;
    }

    private static boolean wantsOnlyUnmatched(JoinNode join, List<Expression> above) {
        for (Expression condition : above) {
            if (condition instanceof IsNull test
                    && test.operand() instanceof Column column
                    && join.right().columns().contains(column)
                    && Conditions.rejectNulls(join.conditions(), column.columns())) {
                return true;
            }
        }
        return false;
    }

    /** Treats a whole tree of inner joins at once. Each input then gets all that is implied for it. */
    private Node pushInner(JoinNode top, List<Expression> above) {
        List<Node> inputs = new ArrayList<>();
        List<Expression> conditions = new ArrayList<>();
        flatten(top, inputs, conditions);
        List<Expression> volatiles = extract(conditions, condition -> !condition.isDeterministic());
        conditions.addAll(above);
        if (conditions.contains(Literal.FALSE)) {
            return ValuesNode.empty(top.columns());
        }
        List<Expression> linking = distinct(concat(conditions, transitive(conditions)));
        Node joined = null;
        for (Node input : inputs) {
            BitSet ids = input.gives();
            Node pushed = pushdown.push(input, concat(overOrImplied(ids, linking), notPadded(input, linking)));
            joined = joined == null ? pushed : joinWith(joined, pushed, linking);
        }
        return FilterNode.of(requireNonNull(joined), volatiles);
    }

    /** Joins the two on those of the conditions that can be tested by then, which it removes from the list. */
    private static Node joinWith(Node left, Node right, List<Expression> conditions) {
        JoinNode cross = JoinNode.cross(left, right);
        return cross.with(left, right, over(cross.gives(), conditions));
    }

    private static void flatten(Node node, List<Node> inputs, List<Expression> conditions) {
        if (node instanceof JoinNode join && join.kind() == JoinKind.INNER) {
            flatten(join.left(), inputs, conditions);
            flatten(join.right(), inputs, conditions);
            conditions.addAll(join.conditions());
        } else if (node instanceof FilterNode filter && all(filter.conditions(), Expression::isDeterministic)) {
            flatten(filter.input(), inputs, conditions);
            conditions.addAll(filter.conditions());
        } else {
            inputs.add(node);
        }
    }

    /** For the joins that give or drop each left row as a whole, and look only at the right rows that match. */
    private Node pushOneSided(JoinNode join, List<Expression> above) {
        BitSet leftIds = join.left().gives();
        BitSet rightIds = join.right().gives();
        List<Expression> on = new ArrayList<>(join.conditions());
        List<Expression> toLeft = overOrImplied(leftIds, above);
        List<Expression> toRight = new ArrayList<>();
        if (join.kind() != JoinKind.MARK) {
            List<Expression> following = transitive(concat(on, toLeft));
            toRight = concat(overOrImplied(rightIds, on), over(rightIds, following));
        }
        if (join.kind() == JoinKind.SEMI) {
            toLeft.addAll(over(leftIds, on));
        }
        return FilterNode.of(
                join.with(pushdown.push(join.left(), toLeft), pushdown.push(join.right(), toRight), on), above);
    }

    /** Tells the outer joins within an input that the equalities above will reject the rows that they pad. */
    private static List<Expression> notPadded(Node input, List<Expression> conditions) {
        BitSet padded = new BitSet();
        findPadded(input, padded);
        List<Expression> tests = new ArrayList<>();
        for (Expression condition : conditions) {
            if (condition instanceof Comparison link && link.operator() == Operator.EQUAL) {
                for (Expression side : link.operands()) {
                    if (side instanceof Column column && padded.get(column.index())) {
                        tests.add(Expressions.isNotNull(column));
                    }
                }
            }
        }
        return tests;
    }

    private static void findPadded(Node node, BitSet padded) {
        if (node instanceof JoinNode join && (join.kind() == JoinKind.LEFT || join.kind() == JoinKind.FULL)) {
            padded.or(join.kind() == JoinKind.LEFT ? join.right().gives() : join.gives());
        }
        node.inputs().forEach(input -> findPadded(input, padded));
    }

    /** Repeats each test of a column against constants for the columns that must equal it. */
    private static List<Expression> transitive(List<Expression> conditions) {
        EqualValues equal = new EqualValues();
        for (Expression condition : conditions) {
            if (condition instanceof Comparison link
                    && link.operator() == Operator.EQUAL
                    && link.left() instanceof Column
                    && link.right() instanceof Column) {
                equal.link(link.left(), link.right());
            }
        }
        List<Expression> repeated = new ArrayList<>();
        for (Expression condition : conditions) {
            boolean testsConstants = condition instanceof In
                    || (condition instanceof Comparison comparison
                            && comparison.right().isConstant());
            if (testsConstants && condition.operands().get(0) instanceof Column column) {
                for (Expression other : equal.classOf(column)) {
                    repeated.add(Columns.substitute(condition, Map.of(column, other)));
                }
            }
        }
        return repeated;
    }
}
