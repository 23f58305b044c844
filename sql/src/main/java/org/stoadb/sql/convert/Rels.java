package org.stoadb.sql.convert;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.hep.HepPlanner;
import org.apache.calcite.plan.hep.HepProgram;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.CorrelationId;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.logical.LogicalFilter;
import org.apache.calcite.rel.logical.LogicalJoin;
import org.apache.calcite.rel.logical.LogicalProject;
import org.apache.calcite.rel.logical.LogicalValues;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.stoadb.engine.expression.Expression;
import org.stoadb.sql.logical.Types;
import org.stoadb.sql.operator.ScalarOperator;
import org.stoadb.type.DataType;

/** Makes Calcite's logical nodes as they are asked for. Its RelBuilder would simplify them by its own rules. */
public final class Rels {
    static final RexBuilder REX = new RexBuilder(Types.FACTORY);

    /** Shared by all queries: nothing plans with it or asks it for metadata, so it never changes. */
    public static final RelOptCluster CLUSTER =
            RelOptCluster.create(new HepPlanner(HepProgram.builder().build()), REX);

    private Rels() {}

    static RelNode oneRow() {
        return new LogicalValues(
                CLUSTER, CLUSTER.traitSet(), Types.rowType(List.of()), ImmutableList.of(ImmutableList.of()));
    }

    static int width(RelNode rel) {
        return rel.getRowType().getFieldCount();
    }

    static RexNode column(RelNode rel, int index) {
        return RexInputRef.of(index, rel.getRowType());
    }

    static List<RexNode> columns(RelNode rel) {
        return IntStream.range(0, width(rel))
                .mapToObj(index -> column(rel, index))
                .toList();
    }

    /** Columns beyond the names are named by their positions. */
    static RelNode project(
            RelNode input, List<RexNode> values, List<String> names, ImmutableSet<CorrelationId> variables) {
        RelDataType rowType = Types.FACTORY.createStructType(
                values.stream().map(RexNode::getType).toList(),
                IntStream.range(0, values.size())
                        .mapToObj(i -> i < names.size() ? names.get(i) : "\1" + i)
                        .toList());
        return new LogicalProject(CLUSTER, CLUSTER.traitSet(), List.of(), input, values, rowType, variables);
    }

    static RelNode filter(RelNode input, RexNode condition, ImmutableSet<CorrelationId> variables) {
        return new LogicalFilter(CLUSTER, CLUSTER.traitSet(), input, condition, variables);
    }

    static RelNode join(
            RelNode left, RelNode right, RexNode condition, ImmutableSet<CorrelationId> variables, JoinRelType type) {
        return LogicalJoin.create(left, right, List.of(), condition, variables, type);
    }

    static RelNode firstColumns(RelNode input, int count) {
        return count == width(input)
                ? input
                : project(
                        input,
                        columns(input).subList(0, count),
                        input.getRowType().getFieldNames(),
                        ImmutableSet.of());
    }

    static RelNode castColumns(RelNode input, RelDataType rowType) {
        List<RexNode> values = IntStream.range(0, width(input))
                .mapToObj(i ->
                        cast(column(input, i), rowType.getFieldList().get(i).getType()))
                .toList();
        return values.equals(columns(input))
                ? input
                : project(input, values, rowType.getFieldNames(), ImmutableSet.of());
    }

    static RexNode cast(RexNode value, RelDataType type) {
        return value.getType().equals(type)
                ? value
                : REX.makeCall(type, ScalarOperator.cast(Types.dataType(type)), List.of(value));
    }

    static RexNode constant(Expression value) {
        return REX.makeCall(Types.relType(value.type()), ScalarOperator.constant(value), List.of());
    }

    static RexNode and(List<RexNode> conditions) {
        return REX.makeCall(Types.relType(DataType.BOOLEAN), ScalarOperator.named("and"), conditions);
    }
}
