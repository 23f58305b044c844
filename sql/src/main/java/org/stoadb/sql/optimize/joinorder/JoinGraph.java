package org.stoadb.sql.optimize.joinorder;

import static org.stoadb.sql.optimize.algebra.Lists.filter;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Comparison.Operator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.sql.optimize.algebra.JoinNode;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.estimate.ColumnEstimate;
import org.stoadb.sql.optimize.estimate.Costs;
import org.stoadb.sql.optimize.estimate.Estimate;
import org.stoadb.sql.optimize.estimate.Estimator;
import org.stoadb.sql.optimize.estimate.Selectivity;
import org.stoadb.sql.optimize.rewrite.Conditions;
import org.stoadb.sql.optimize.rewrite.EqualValues;

/** The estimated inputs of a region, and what links them. A set of inputs is a mask with a bit for each. */
final class JoinGraph {
    /**
     * @param attachment the join other than an inner one that brings the input in, if any
     * @param requires the inputs that must be joined before an attached one
     * @param copyCost the cost for each row of building the columns that are needed later
     */
    record Vertex(Node node, Estimate estimate, @Nullable JoinNode attachment, long requires, double copyCost) {}

    /** A value of one input. */
    record Term(Expression value, long input) {}

    /** Values that must all be equal. Any two that meet in a join make a key of it. */
    record KeyClass(Operator operator, List<Term> terms, long inputs) {}

    /** Any other condition. */
    record Link(Expression condition, long inputs, double selectivity) {}

    /** A key of an attached input: the class of its left value, and the estimate of its right one. */
    record AttachedKey(int keyClass, ColumnEstimate right) {}

    /** The keys of an attached input, and the selectivity of its other conditions. */
    record Match(List<AttachedKey> keys, double selectivity, boolean keysOnly) {}

    final List<Vertex> vertices = new ArrayList<>();
    final List<KeyClass> classes = new ArrayList<>();
    final List<Link> links = new ArrayList<>();
    final Map<Integer, Match> matches = new HashMap<>();

    private final List<BitSet> given = new ArrayList<>();
    private final long[] neighbours;
    private long attached;

    JoinGraph(List<JoinRegion.Input> inputs, List<Expression> conditions, BitSet needed, Estimator estimator) {
        neighbours = new long[inputs.size()];
        Map<Column, ColumnEstimate> columns = new HashMap<>();
        double mostRows = 1;
        for (JoinRegion.Input input : inputs) {
            Vertex vertex = addVertex(input, needed, estimator.of(input.node()));
            columns.putAll(vertex.estimate().columns());
            mostRows = Math.max(mostRows, vertex.estimate().rows());
        }
        Selectivity selectivity = new Selectivity(new Estimate(mostRows, mostRows, 0, columns));
        addConditions(conditions, selectivity);
        for (int i = 0; i < vertices.size(); i++) {
            JoinNode attachment = vertices.get(i).attachment();
            if (attachment != null) {
                matches.put(i, match(vertices.get(i), attachment, selectivity));
                connect(vertices.get(i).requires() | 1L << i);
            }
        }
    }

    private Vertex addVertex(JoinRegion.Input input, BitSet needed, Estimate estimate) {
        JoinNode attachment = input.attachment();
        BitSet ids = input.node().gives();
        long requires = 0;
        if (attachment != null) {
            attached |= 1L << vertices.size();
            requires = inputsOf(attachment.reads());
            if (attachment.flag() != null) {
                ids.set(attachment.flag().index());
            }
        }
        double copyCost = Costs.copy(filter(input.node().columns(), column -> needed.get(column.index())));
        Vertex vertex = new Vertex(input.node(), estimate, attachment, requires, copyCost);
        given.add(ids);
        vertices.add(vertex);
        return vertex;
    }

    private void addConditions(List<Expression> conditions, Selectivity selectivity) {
        EqualValues equal = new EqualValues();
        for (Expression condition : conditions) {
            if (!isKey(condition)) {
                long inputs = inputsOf(condition.columns());
                links.add(new Link(condition, inputs, selectivity.of(List.of(condition))));
                connect(inputs);
            } else if (((Comparison) condition).operator() == Operator.EQUAL) {
                equal.link(condition.operands().get(0), condition.operands().get(1));
            } else {
                addClass(Operator.NOT_DISTINCT, condition.operands());
            }
        }
        equal.classes().forEach(values -> addClass(Operator.EQUAL, values));
    }

    private boolean isKey(Expression condition) {
        if (!Conditions.isEquality(condition)) {
            return false;
        }
        long left = inputsOf(condition.operands().get(0).columns());
        long right = inputsOf(condition.operands().get(1).columns());
        return Long.bitCount(left) == 1
                && Long.bitCount(right) == 1
                && left != right
                && ((left | right) & attached) == 0;
    }

    private int addClass(Operator operator, List<Expression> values) {
        List<Term> terms = map(values, value -> new Term(value, inputsOf(value.columns())));
        long inputs = 0;
        for (Term term : terms) {
            inputs |= term.input();
        }
        classes.add(new KeyClass(operator, terms, inputs));
        connect(inputs);
        return classes.size() - 1;
    }

    private Match match(Vertex vertex, JoinNode attachment, Selectivity selectivity) {
        BitSet right = vertex.node().gives();
        BitSet left = attachment.reads();
        left.andNot(right);
        List<AttachedKey> keys = new ArrayList<>();
        List<Expression> others = new ArrayList<>();
        for (Expression condition : attachment.conditions()) {
            Comparison key = Conditions.equalityBetween(condition, left, right);
            if (key != null && Long.bitCount(inputsOf(key.left().columns())) == 1) {
                keys.add(new AttachedKey(classOf(key.left()), vertex.estimate().of(key.right())));
            } else {
                others.add(condition);
            }
        }
        return new Match(
                keys,
                selectivity.of(others),
                others.isEmpty() && !attachment.kind().givesPairs());
    }

    private int classOf(Expression value) {
        for (int i = 0; i < classes.size(); i++) {
            if (map(classes.get(i).terms(), Term::value).contains(value)) {
                return i;
            }
        }
        return addClass(Operator.EQUAL, List.of(value));
    }

    private long inputsOf(BitSet ids) {
        long inputs = 0;
        for (int i = 0; i < given.size(); i++) {
            inputs |= given.get(i).intersects(ids) ? 1L << i : 0;
        }
        return inputs;
    }

    private void connect(long inputs) {
        for (long rest = inputs; rest != 0; rest &= rest - 1) {
            neighbours[Long.numberOfTrailingZeros(rest)] |= inputs;
        }
    }

    long neighboursOf(int input) {
        return neighbours[input];
    }

    /** The equalities that a join of two sets must test. Within a set of several inputs, a class's terms are equal. */
    List<Expression> keysBetween(long left, long right) {
        List<Expression> keys = new ArrayList<>();
        for (KeyClass keyClass : classes) {
            List<Expression> lefts = untested(keyClass, left);
            List<Expression> rights = untested(keyClass, right);
            for (int i = 0; !lefts.isEmpty() && !rights.isEmpty() && i < lefts.size() + rights.size() - 1; i++) {
                keys.add(
                        i < lefts.size()
                                ? new Comparison(keyClass.operator(), lefts.get(i), rights.get(0))
                                : new Comparison(keyClass.operator(), lefts.get(0), rights.get(i - lefts.size() + 1)));
            }
        }
        return keys;
    }

    private List<Expression> untested(KeyClass keyClass, long inputs) {
        List<Term> terms = filter(keyClass.terms(), term -> (term.input() & inputs) != 0);
        if (Long.bitCount(keyClass.inputs() & inputs) > 1) {
            // The largest input's own column is the one that a filter on the key helps most.
            terms = List.of(Collections.max(
                    terms,
                    Comparator.comparingDouble(
                            term -> vertexOf(term.input()).estimate().rows())));
        }
        return map(terms, Term::value);
    }

    /** The links that can be tested once two sets are joined, and not before. */
    List<Link> linksBetween(long left, long right) {
        return links.isEmpty()
                ? links
                : filter(
                        links,
                        link -> (link.inputs() & ~(left | right)) == 0
                                && !isTested(link, left)
                                && !isTested(link, right));
    }

    private static boolean isTested(Link link, long inputs) {
        return (link.inputs() & ~inputs) == 0 && Long.bitCount(inputs) > 1;
    }

    Vertex vertexOf(long input) {
        return vertices.get(Long.numberOfTrailingZeros(input));
    }

    /** Whether the set is one input that cannot stand alone. */
    boolean isAttached(long inputs) {
        return Long.bitCount(inputs) == 1 && (inputs & attached) != 0;
    }
}
