package org.stoadb.sql.translate;

import static java.util.Objects.requireNonNull;
import static org.stoadb.sql.optimize.algebra.Lists.all;
import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.calcite.plan.RelOptSamplingParameters;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelFieldCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AsofJoin;
import org.apache.calcite.rel.core.Correlate;
import org.apache.calcite.rel.core.CorrelationId;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.Sample;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rel.core.Values;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Comparison.Operator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.error.SqlState;
import org.stoadb.sql.logical.PlanScan;
import org.stoadb.sql.logical.RecursiveUnion;
import org.stoadb.sql.logical.SharedQuery;
import org.stoadb.sql.logical.StoredScan;
import org.stoadb.sql.logical.Types;
import org.stoadb.sql.logical.Unnest;
import org.stoadb.sql.logical.WorkingTableScan;
import org.stoadb.sql.optimize.algebra.Columns;
import org.stoadb.sql.optimize.algebra.ComputeNode;
import org.stoadb.sql.optimize.algebra.FilterNode;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.algebra.Ordering;
import org.stoadb.sql.optimize.algebra.Relation;
import org.stoadb.sql.optimize.algebra.ScanNode;
import org.stoadb.sql.optimize.algebra.SharedNode;
import org.stoadb.sql.optimize.algebra.SortNode;
import org.stoadb.sql.optimize.algebra.SourceNode;
import org.stoadb.sql.optimize.algebra.UnnestNode;
import org.stoadb.sql.optimize.algebra.ValuesNode;
import org.stoadb.sql.optimize.algebra.WindowNode;
import org.stoadb.sql.optimize.algebra.WorkingTableNode;
import org.stoadb.sql.optimize.rewrite.Conditions;
import org.stoadb.type.DataType;

/** Translates the relational operators of one query. Each translation of an operator has columns of its own. */
public final class RelTranslator {
    private static final long SAMPLE_BUCKETS = 1_000_000_007;

    private final Columns columns;
    private final Map<CorrelationId, List<Column>> outerRows = new HashMap<>();
    private final Map<Object, Supplier<Relation>> withItems = new HashMap<>();

    public RelTranslator(Columns columns) {
        this.columns = columns;
    }

    public Relation translate(RelNode rel) {
        if (rel instanceof Project project) {
            Relation input = translate(project.getInput());
            Scope scope = new Scope(this, input.fields(), project.getVariablesSet());
            List<Expression> values = scope.translateAll(project.getProjects());
            return Relation.of(scope.extend(input.node()), values, columns);
        } else if (rel instanceof Filter filter) {
            Relation input = translate(filter.getInput());
            Scope scope = new Scope(this, input.fields(), filter.getVariablesSet());
            return input.with(scope.filter(input.node(), Conditions.split(scope.translate(filter.getCondition()))));
        } else if (rel instanceof AsofJoin asof) {
            return new Joins(this).asof(asof);
        } else if (rel instanceof Join join) {
            return new Joins(this).join(join);
        } else if (rel instanceof Correlate correlate) {
            return new Joins(this).lateral(correlate);
        } else if (rel instanceof Aggregate aggregate) {
            return new Aggregates(this, aggregate).translate();
        } else if (rel instanceof Sort sort) {
            return sort(sort);
        } else if (rel instanceof SetOp operation) {
            return new SetOperations(this).translate(operation);
        } else if (rel instanceof RecursiveUnion recursion) {
            return new SetOperations(this).recursion(recursion);
        } else if (rel instanceof SharedQuery item) {
            return withItem(item);
        } else if (rel instanceof Unnest unnest) {
            return unnest(unnest);
        } else if (rel instanceof Sample sample) {
            return sample(translate(sample.getInput()), sample.getSamplingParameters());
        }
        List<Column> fields = newFields(rel);
        return new Relation(leaf(rel, fields), fields);
    }

    Columns columns() {
        return columns;
    }

    void bind(CorrelationId variable, List<Column> row) {
        outerRows.put(variable, row);
    }

    List<Column> rowOf(CorrelationId variable) {
        return requireNonNull(outerRows.get(variable), "a correlation variable that no operator declares");
    }

    List<Column> newFields(RelNode rel) {
        return map(rel.getRowType().getFieldList(), field -> columns.create(Types.dataType(field.getType())));
    }

    /** The relation with its values cast to the types of the given columns. */
    Relation castLike(Node node, List<? extends Expression> values, List<Column> like) {
        List<Expression> cast = new ArrayList<>();
        for (int i = 0; i < like.size(); i++) {
            cast.add(Expressions.cast(values.get(i), like.get(i).type()));
        }
        return Relation.of(node, cast, columns);
    }

    /**
     * A source of uses of the same rows. They are computed once, unless they are correlated or are as quick to read
     * again; then each use after the first is translated anew.
     */
    Supplier<Relation> reusable(Relation first, Supplier<Relation> again) {
        if (!isPlainScan(first.node()) && first.node().outerColumns().isEmpty()) {
            return shared(first);
        }
        Iterator<Relation> unused = List.of(first).iterator();
        return () -> unused.hasNext() ? unused.next() : again.get();
    }

    private Supplier<Relation> shared(Relation rows) {
        SharedNode.Definition definition = new SharedNode.Definition(rows.node());
        return () -> {
            SharedNode use = definition.use(rows.fields(), columns);
            return new Relation(use, use.columns());
        };
    }

    private static boolean isPlainScan(Node node) {
        if (node instanceof FilterNode || node instanceof ComputeNode) {
            return all(node.expressions(), Expression::isDeterministic)
                    && isPlainScan(node.inputs().get(0));
        }
        return node instanceof ScanNode || node instanceof ValuesNode;
    }

    private Relation withItem(SharedQuery item) {
        Supplier<Relation> uses = withItems.get(item.key());
        if (uses == null) {
            Relation first = translate(item.getInput());
            if (Boolean.FALSE.equals(item.materialized())) {
                return first;
            }
            uses = Boolean.TRUE.equals(item.materialized())
                            && first.node().outerColumns().isEmpty()
                    ? shared(first)
                    : reusable(first, () -> translate(item.getInput()));
            withItems.put(item.key(), uses);
        }
        return uses.get();
    }

    private Node leaf(RelNode rel, List<Column> fields) {
        if (rel instanceof StoredScan scan) {
            return new ScanNode(
                    scan.table(),
                    fields,
                    IntStream.range(0, fields.size()).boxed().toList());
        } else if (rel instanceof PlanScan scan) {
            return new SourceNode(scan.plan(), scan.rowEstimate(), fields);
        } else if (rel instanceof WorkingTableScan scan) {
            return new WorkingTableNode(scan.key(), fields);
        } else if (rel instanceof Values values) {
            return new ValuesNode(fields, map(values.getTuples(), row -> map(row, RexTranslator::translateAlone)));
        }
        throw SqlState.NOT_SUPPORTED.error(rel.getRelTypeName() + " is not supported");
    }

    private Relation sort(Sort sort) {
        Relation input = translate(sort.getInput());
        List<Ordering> order = order(sort.getCollation(), input.fields());
        SortNode sorted = new SortNode(input.node(), order, rowCount(sort.fetch), rowCount(sort.offset));
        return order.isEmpty() && !sorted.dropsRows() ? input : input.with(sorted);
    }

    static List<Ordering> order(RelCollation collation, List<Column> fields) {
        return map(
                collation.getFieldCollations(),
                key -> new Ordering(
                        fields.get(key.getFieldIndex()),
                        key.direction.isDescending(),
                        key.nullDirection == RelFieldCollation.NullDirection.FIRST));
    }

    private static @Nullable Expression rowCount(@Nullable RexNode count) {
        return count == null ? null : Expressions.cast(RexTranslator.translateAlone(count), DataType.BIGINT);
    }

    private Relation unnest(Unnest unnest) {
        Relation input = translate(unnest.getInput());
        List<Expression> lists = map(unnest.lists(), input.fields()::get);
        List<Column> elements =
                newFields(unnest).subList(input.fields().size(), input.fields().size() + lists.size());
        return new Relation(new UnnestNode(input.node(), lists, elements), concat(input.fields(), elements));
    }

    /** Each row is kept by a draw of its own. With a seed, the draw is a hash of the seed and the row's number. */
    private Relation sample(Relation input, RelOptSamplingParameters parameters) {
        double rate = parameters.sampleRate.doubleValue();
        if (!parameters.isRepeatable()) {
            Expression drawn =
                    Expressions.compare(Operator.LESS, Expressions.call("random"), new Literal(rate, DataType.DOUBLE));
            return input.with(new FilterNode(input.node(), List.of(drawn)));
        }
        Column number = columns.create(DataType.BIGINT);
        Expression hash = Expressions.call("hash", number, Literal.of(parameters.getRepeatableSeed()));
        Expression bucket = Expressions.call("abs", Expressions.call("%", hash, Literal.of(SAMPLE_BUCKETS)));
        Expression drawn = Expressions.compare(Operator.LESS, bucket, Literal.of(Math.round(rate * SAMPLE_BUCKETS)));
        return input.with(
                new FilterNode(WindowNode.rowNumber(input.node(), List.of(), List.of(), number), List.of(drawn)));
    }
}
