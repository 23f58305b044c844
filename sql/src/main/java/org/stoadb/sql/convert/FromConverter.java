package org.stoadb.sql.convert;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.calcite.plan.RelOptSamplingParameters;
import org.apache.calcite.rel.RelCollations;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Sample;
import org.apache.calcite.rel.logical.LogicalAsofJoin;
import org.apache.calcite.rel.logical.LogicalCorrelate;
import org.apache.calcite.rel.logical.LogicalSort;
import org.apache.calcite.rel.logical.LogicalUnion;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSampleSpec;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.relational.Values;
import org.stoadb.error.SqlState;
import org.stoadb.sql.logical.PlanScan;
import org.stoadb.sql.logical.Types;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.operator.Misuse;
import org.stoadb.sql.operator.SampleSize;
import org.stoadb.sql.operator.SpecialJoin;
import org.stoadb.type.DataType;

/** Converts a FROM clause. */
final class FromConverter {
    private static final Set<String> INEQUALITIES = Set.of("<", "<=", ">", ">=");

    private final QueryConverter queries;

    FromConverter(QueryConverter queries) {
        this.queries = queries;
    }

    Rows convert(SqlNode from, Scope outer) {
        SqlCall call = (SqlCall) from;
        if (call instanceof SqlJoin join) {
            return join(join, outer);
        }
        if (call.getKind() == SqlKind.TABLESAMPLE) {
            Rows rows = convert(call.operand(0), outer);
            SqlSampleSpec spec = SqlLiteral.sampleValue(call.operand(1));
            return spec instanceof SampleSize size
                    ? sample(rows, size)
                    : sample(rows, (SqlSampleSpec.SqlTableSampleSpec) spec);
        }
        RelDataType rowType =
                requireNonNull(queries.validator().getNamespace(call)).getRowType();
        return Rows.ofTable(
                table(call.operand(0), rowType, outer),
                call.<SqlIdentifier>operand(1).getSimple(),
                rowType.getFieldNames());
    }

    private RelNode table(SqlNode table, RelDataType rowType, Scope outer) {
        return switch (table.getKind()) {
            case IDENTIFIER -> queries.table(((SqlIdentifier) table).getSimple());
            case LATERAL -> queries.query(((SqlCall) table).operand(0), outer);
            case VALUES -> values((SqlCall) table, rowType, outer);
            default -> queries.query(table, outer);
        };
    }

    /** A sample of a fixed size is the first rows in a random order. */
    private static Rows sample(Rows rows, SampleSize size) {
        int width = Rels.width(rows.rel());
        List<RexNode> columns = new ArrayList<>(Rels.columns(rows.rel()));
        columns.add(Rels.constant(Expressions.call("random")));
        RelNode drawn = Rels.project(rows.rel(), columns, List.of(), ImmutableSet.of());
        RelNode first =
                LogicalSort.create(drawn, RelCollations.of(width), null, Rels.constant(Literal.of(size.rows())));
        return rows.in(Rels.firstColumns(first, width));
    }

    private static Rows sample(Rows rows, SqlSampleSpec.SqlTableSampleSpec spec) {
        return rows.in(new Sample(
                Rels.CLUSTER,
                rows.rel(),
                new RelOptSamplingParameters(
                        spec.isBernoulli(), spec.sampleRate, spec.isRepeatable(), spec.getRepeatableSeed())));
    }

    private RelNode values(SqlCall values, RelDataType rowType, Scope outer) {
        List<DataType> types =
                Types.fields(rowType).stream().map(DataType.Field::type).toList();
        List<List<Expression>> rows = new ArrayList<>();
        for (SqlNode row : values.getOperandList()) {
            List<Expression> cells = new ArrayList<>();
            for (SqlNode cell : ((SqlCall) row).getOperandList()) {
                Expression constant = queries.constants().of(cell);
                if (constant == null) {
                    return computedValues(values, rowType, outer);
                }
                cells.add(Expressions.cast(constant, types.get(cells.size())));
            }
            rows.add(cells);
        }
        return new PlanScan(Rels.CLUSTER, new Values(types, rows), rows.size(), rowType);
    }

    private RelNode computedValues(SqlCall values, RelDataType rowType, Scope outer) {
        List<RelNode> rows = new ArrayList<>();
        for (SqlNode row : values.getOperandList()) {
            RelNode input = Rels.oneRow();
            ExpressionConverter converter = queries.over(new Rows(input), outer);
            List<RexNode> cells = ((SqlCall) row)
                    .getOperandList().stream().map(converter::convert).toList();
            rows.add(Rels.castColumns(Rels.project(input, cells, List.of(), ImmutableSet.of()), rowType));
        }
        return rows.size() == 1 ? rows.get(0) : LogicalUnion.create(rows, true);
    }

    private Rows join(SqlJoin join, Scope outer) {
        Rows left = convert(join.getLeft(), outer);
        Scope lateral = outer.enter(left);
        Rows right = convert(join.getRight(), lateral);
        SqlNode on = requireNonNull(join.getCondition());
        JoinRelType type = joinType(join);
        RelNode rel;
        if (!lateral.variables().isEmpty()) {
            rel = correlate(join, lateral, right);
        } else {
            RelNode product = Rels.join(
                    left.rel(), right.rel(), Rels.REX.makeLiteral(true), ImmutableSet.of(), JoinRelType.INNER);
            ExpressionConverter converter = queries.over(left.and(right, product), outer);
            if (SpecialJoin.variantOf(join) == SpecialJoin.Variant.ASOF) {
                rel = asofJoin(join, left.rel(), right.rel(), converter);
            } else {
                RexNode condition = converter.convert(on);
                rel = Rels.join(
                        left.rel(), right.rel(), condition, converter.scope().variables(), type);
            }
        }
        return SpecialJoin.filters(join) ? left.in(rel) : left.and(right, rel);
    }

    /** A join whose right side reads the left one's row. Its condition becomes a filter on the right. */
    private RelNode correlate(SqlJoin join, Scope left, Rows right) {
        JoinRelType type = joinType(join);
        if (type.generatesNullsOnLeft() || SpecialJoin.variantOf(join) == SpecialJoin.Variant.ASOF) {
            throw new Misuse(SqlState.INVALID_STATEMENT, "a RIGHT, FULL or ASOF join cannot be LATERAL", join);
        }
        ExpressionConverter converter = queries.over(right, left);
        RexNode condition = converter.convert(requireNonNull(join.getCondition()));
        return LogicalCorrelate.create(
                left.rows().rel(),
                Rels.filter(right.rel(), condition, converter.scope().variables()),
                List.of(),
                left.variables().iterator().next(),
                left.columnsRead(),
                type);
    }

    private static RelNode asofJoin(SqlJoin join, RelNode left, RelNode right, ExpressionConverter converter) {
        List<RexNode> equalities = new ArrayList<>();
        List<RexNode> inequalities = new ArrayList<>();
        SqlNode on = ((SqlCall) requireNonNull(join.getCondition())).operand(0);
        for (SqlNode term : conjuncts(on)) {
            boolean isInequality = INEQUALITIES.stream().anyMatch(name -> Calls.isCall(term, name));
            (isInequality ? inequalities : equalities).add(converter.condition(term));
        }
        if (inequalities.size() != 1) {
            throw new Misuse(
                    SqlState.INVALID_STATEMENT,
                    "an ASOF join needs exactly one of <, <=, > and >= in its condition",
                    join);
        }
        JoinRelType type = join.getJoinType() == JoinType.LEFT ? JoinRelType.LEFT_ASOF : JoinRelType.ASOF;
        return LogicalAsofJoin.create(
                left, right, List.of(), Rels.and(equalities), inequalities.get(0), type, ImmutableList.of());
    }

    private static List<SqlNode> conjuncts(SqlNode condition) {
        return Calls.isCall(condition, "and")
                ? ((SqlCall) condition)
                        .getOperandList().stream()
                                .flatMap(term -> conjuncts(term).stream())
                                .toList()
                : List.of(condition);
    }

    private static JoinRelType joinType(SqlJoin join) {
        if (SpecialJoin.filters(join)) {
            return SpecialJoin.variantOf(join) == SpecialJoin.Variant.SEMI ? JoinRelType.SEMI : JoinRelType.ANTI;
        }
        return switch (join.getJoinType()) {
            case LEFT -> JoinRelType.LEFT;
            case RIGHT -> JoinRelType.RIGHT;
            case FULL -> JoinRelType.FULL;
            default -> JoinRelType.INNER;
        };
    }
}
