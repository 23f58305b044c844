package org.stoadb.sql.translate;

import static org.stoadb.sql.optimize.algebra.Lists.extract;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.calcite.rel.core.CorrelationId;
import org.apache.calcite.rex.RexCorrelVariable;
import org.apache.calcite.rex.RexFieldAccess;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.rex.RexSubQuery;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.join.JoinKind;
import org.stoadb.sql.optimize.algebra.Columns;
import org.stoadb.sql.optimize.algebra.ComputeNode;
import org.stoadb.sql.optimize.algebra.FilterNode;
import org.stoadb.sql.optimize.algebra.JoinNode;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.type.DataType;

/**
 * Translates the expressions of one operator. Sub-queries and window functions become columns, and the scope collects
 * the steps that must come between the operator and its input to add those columns.
 */
final class Scope extends RexTranslator {
    private final RelTranslator relations;
    private final List<Column> fields;
    private final List<UnaryOperator<Node>> steps = new ArrayList<>();
    private final BitSet added = new BitSet();
    private final Windows windows = new Windows(this);

    /** The variables are the names under which sub-queries know the row. */
    Scope(RelTranslator relations, List<Column> fields, Set<CorrelationId> variables) {
        this.relations = relations;
        this.fields = fields;
        variables.forEach(variable -> relations.bind(variable, fields));
    }

    @Override
    Expression convert(RexNode rex, DataType type) {
        if (rex instanceof RexInputRef reference) {
            return fields.get(reference.getIndex());
        } else if (rex instanceof RexFieldAccess access
                && access.getReferenceExpr() instanceof RexCorrelVariable variable) {
            return relations.rowOf(variable.id).get(access.getField().getIndex());
        } else if (rex instanceof RexSubQuery query) {
            return new SubQueries(relations, this).translate(query);
        } else if (rex instanceof RexOver over) {
            return windows.translate(over);
        }
        return super.convert(rex, type);
    }

    Column newColumn(DataType type) {
        Column column = relations.columns().create(type);
        added.set(column.index());
        return column;
    }

    /** Joins each row to a tree that may read it. */
    void join(JoinKind kind, Node right, List<Expression> conditions, @Nullable Column flag) {
        added.or(right.gives());
        addStep(input -> new JoinNode(kind, input, right, conditions, flag));
    }

    @Override
    Expression settle(Expression value) {
        if (value.isDeterministic()) {
            return value;
        }
        Column column = newColumn(value.type());
        addStep(input -> ComputeNode.of(input, Map.of(column, value)));
        return column;
    }

    private void addStep(UnaryOperator<Node> step) {
        steps.addAll(windows.takeSteps());
        steps.add(step);
    }

    boolean hasSteps() {
        return !added.isEmpty();
    }

    /** The input with the columns that the expressions translated so far need. */
    Node extend(Node input) {
        steps.addAll(windows.takeSteps());
        Node node = input;
        for (UnaryOperator<Node> step : steps) {
            node = step.apply(node);
        }
        return node;
    }

    /** Filters the input, by the conditions without sub-queries first, so that those see fewer rows. */
    Node filter(Node input, List<Expression> conditions) {
        List<Expression> late = new ArrayList<>(conditions);
        List<Expression> early =
                windows.wereUsed() ? List.of() : extract(late, condition -> !Columns.readsAny(condition, added));
        return FilterNode.of(extend(FilterNode.of(input, early)), late);
    }
}
