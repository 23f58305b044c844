package org.stoadb.sql.optimize.physical;

import static java.util.Objects.requireNonNull;
import static org.stoadb.sql.optimize.algebra.Lists.all;
import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.filter;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.stoadb.engine.aggregate.Aggregate;
import org.stoadb.engine.aggregate.AggregateCall;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.nested.Unnest;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.recursion.Recursion;
import org.stoadb.engine.recursion.WorkingTable;
import org.stoadb.engine.relational.Filter;
import org.stoadb.engine.relational.Shared;
import org.stoadb.engine.relational.UnionAll;
import org.stoadb.engine.relational.Values;
import org.stoadb.engine.scan.Scan;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.sql.optimize.algebra.AggregateNode;
import org.stoadb.sql.optimize.algebra.Aggregation;
import org.stoadb.sql.optimize.algebra.Columns;
import org.stoadb.sql.optimize.algebra.ComputeNode;
import org.stoadb.sql.optimize.algebra.FilterNode;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.algebra.RecursionNode;
import org.stoadb.sql.optimize.algebra.Relation;
import org.stoadb.sql.optimize.algebra.ScanNode;
import org.stoadb.sql.optimize.algebra.SharedNode;
import org.stoadb.sql.optimize.algebra.SortNode;
import org.stoadb.sql.optimize.algebra.SourceNode;
import org.stoadb.sql.optimize.algebra.UnionNode;
import org.stoadb.sql.optimize.algebra.UnnestNode;
import org.stoadb.sql.optimize.algebra.ValuesNode;
import org.stoadb.sql.optimize.algebra.WindowNode;
import org.stoadb.sql.optimize.algebra.WorkingTableNode;
import org.stoadb.sql.optimize.estimate.Estimator;
import org.stoadb.type.DataType;

/** Chooses the engine's node for each operator, and lays out the columns so that none is carried further than needed. */
public final class PhysicalPlanner {
    private final Map<SharedNode.Definition, Integer> uses;
    private final Map<SharedNode.Definition, Planned> shared = new HashMap<>();
    private final Map<Object, WorkingTable> workingTables = new HashMap<>();
    private final Estimator estimator = new Estimator();

    /** The columns of definitions that some use shows. */
    private final BitSet sharedColumns = new BitSet();

    private PhysicalPlanner(Node root) {
        uses = SharedNode.definitionsOf(root);
        findSharedColumns(root);
        uses.keySet().forEach(definition -> findSharedColumns(definition.body()));
    }

    public static Plan plan(Relation query) {
        return new PhysicalPlanner(query.node()).planFields(query);
    }

    private void findSharedColumns(Node node) {
        if (node instanceof SharedNode use) {
            sharedColumns.or(Columns.readBy(use.sources()));
        }
        node.inputs().forEach(this::findSharedColumns);
    }

    private Plan planFields(Relation relation) {
        return plan(relation.node(), Columns.readBy(relation.fields())).project(relation.fields());
    }

    /** The result holds at least those of the node's columns that are needed. */
    private Planned plan(Node node, BitSet needed) {
        if (node instanceof UnionNode union) {
            return new Planned(new UnionAll(map(union.branches(), this::planFields)), union.columns());
        } else if (node instanceof RecursionNode recursion) {
            WorkingTable table = new WorkingTable(typesOf(recursion));
            workingTables.put(recursion.key(), table);
            return new Planned(
                    new Recursion(planFields(recursion.seed()), planFields(recursion.step()), table, recursion.all()),
                    recursion.columns());
        } else if (node instanceof FilterNode filter && filter.input() instanceof WindowNode window) {
            BitSet filtered = withReads(needed, filter);
            Planned input = plan(window.input(), withReads(filtered, window));
            return planFilter(filter, OrderPlanner.window(window, input, filtered, filter.conditions()));
        }
        BitSet below = withReads(node instanceof AggregateNode ? new BitSet() : needed, node);
        List<Planned> inputs = map(node.inputs(), input -> plan(input, below));
        return switch (inputs.size()) {
            case 0 -> new Planned(planLeaf(node), node.columns());
            case 1 -> planUnary(node, inputs.get(0), needed);
            default -> new JoinPlanner(inputs.get(0), inputs.get(1), needed, estimator).plan(node);
        };
    }

    private static BitSet withReads(BitSet needed, Node node) {
        BitSet ids = node.reads();
        ids.or(needed);
        return ids;
    }

    private Plan planLeaf(Node node) {
        if (node instanceof ScanNode scan) {
            TableDefinition table = scan.table().definition();
            return new Scan(
                    table.name(),
                    map(scan.positions(), position -> position < table.columns().size() ? position : Scan.ROW_ID),
                    typesOf(scan));
        } else if (node instanceof ValuesNode values) {
            return new Values(typesOf(values), values.rows());
        } else if (node instanceof SharedNode use) {
            return planShared(use.definition()).project(use.sources());
        } else if (node instanceof WorkingTableNode table) {
            return requireNonNull(workingTables.get(table.key()));
        }
        return ((SourceNode) node).plan();
    }

    private Planned planShared(SharedNode.Definition definition) {
        Planned planned = shared.get(definition);
        if (planned == null) {
            planned = plan(definition.body(), sharedColumns).keep(sharedColumns, List.of());
            if (uses.getOrDefault(definition, 0) > 1 && !changesEachRound(definition.body(), new HashSet<>())) {
                planned = planned.with(new Shared(planned.plan()));
            }
            shared.put(definition, planned);
        }
        return planned;
    }

    /** Whether a tree reads the working table of a recursion that lies around it. */
    private boolean changesEachRound(Node node, Set<Object> within) {
        if (workingTables.isEmpty()) {
            return false;
        } else if (node instanceof WorkingTableNode table) {
            return !within.contains(table.key());
        } else if (node instanceof SharedNode use) {
            return changesEachRound(use.definition().body(), within);
        } else if (node instanceof RecursionNode recursion) {
            within.add(recursion.key());
        }
        return !all(node.inputs(), input -> !changesEachRound(input, within));
    }

    private static Planned planUnary(Node node, Planned input, BitSet needed) {
        if (node instanceof FilterNode filter) {
            return planFilter(filter, input);
        } else if (node instanceof ComputeNode compute) {
            List<Expression> passed = input.columnsAmong(needed);
            List<Column> added = filter(compute.values().keySet(), column -> needed.get(column.index()));
            return new Planned(
                    input.project(concat(
                            passed,
                            map(added, column -> requireNonNull(compute.values().get(column))))),
                    concat(passed, added));
        } else if (node instanceof AggregateNode aggregate) {
            return planAggregate(aggregate, input.keep(new BitSet(), aggregate.expressions()));
        } else if (node instanceof UnnestNode unnest) {

            return new Planned(
                    new Unnest(input.plan(), map(unnest.lists(), input::bind)),
                    concat(input.layout(), unnest.elements()));
        } else if (node instanceof WindowNode window) {
            return OrderPlanner.window(window, input, needed, List.of());
        }
        return OrderPlanner.sort((SortNode) node, input, needed);
    }

    private static Planned planFilter(FilterNode filter, Planned input) {
        return input.with(Filter.of(input.plan(), input.bind(Expressions.and(filter.conditions()))));
    }

    private static Planned planAggregate(AggregateNode aggregate, Planned input) {
        List<AggregateCall> calls = new ArrayList<>();
        for (Aggregation call : aggregate.calls()) {
            Expression condition = call.filter();
            calls.add(new AggregateCall(
                    call.function(),
                    map(call.arguments(), input::positionOf),
                    call.distinct(),
                    condition == null ? AggregateCall.NO_FILTER : input.positionOf(condition)));
        }
        return new Planned(
                new Aggregate(input.plan(), map(aggregate.keys(), input::positionOf), calls), aggregate.columns());
    }

    private static List<DataType> typesOf(Node node) {
        return map(node.columns(), Column::type);
    }
}
