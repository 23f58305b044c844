package org.stoadb.sql.translate;

import static java.util.Objects.requireNonNull;
import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.distinct;
import static org.stoadb.sql.optimize.algebra.Lists.filter;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Literal;
import org.stoadb.sql.optimize.algebra.AggregateNode;
import org.stoadb.sql.optimize.algebra.Aggregation;
import org.stoadb.sql.optimize.algebra.Columns;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.algebra.Relation;
import org.stoadb.sql.optimize.algebra.UnionNode;
import org.stoadb.sql.optimize.rewrite.SplitAggregation;

/**
 * Translates an aggregate. Grouping sets become a union of plain aggregates: where the functions allow, each is
 * computed from the groups of a finer set, and otherwise from the input.
 */
final class Aggregates {
    private final RelTranslator relations;
    private final Columns columns;
    private final Aggregate rel;

    /** For each set worked out so far, its keys and then its partial results. */
    private final Map<ImmutableBitSet, Supplier<Relation>> levels = new LinkedHashMap<>();

    Aggregates(RelTranslator relations, Aggregate rel) {
        this.relations = relations;
        this.columns = relations.columns();
        this.rel = rel;
    }

    Relation translate() {
        Relation input = relations.translate(rel.getInput());
        List<Column> fields = relations.newFields(rel);
        if (rel.getGroupSets().size() == 1) {
            return group(input, rel.getGroupSets().get(0), fields);
        }
        Supplier<Relation> inputs = relations.reusable(input, () -> relations.translate(rel.getInput()));
        SplitAggregation split = SplitAggregation.of(calls(input.fields()), columns);
        if (split == null) {
            return new Relation(
                    new UnionNode(map(rel.getGroupSets(), set -> group(inputs.get(), set, fields)), fields), fields);
        }
        addLevel(rel.getGroupSet(), () -> finestLevel(inputs.get()));
        List<ImmutableBitSet> sets = new ArrayList<>(rel.getGroupSets());
        sets.sort(Comparator.comparingInt(set -> -set.cardinality()));
        List<Relation> branches = map(sets, set -> {
            Relation level = levelOf(set, split).get();
            List<Column> keys = level.fields().subList(0, set.cardinality());
            return output(
                    level.node(),
                    set,
                    keys,
                    split.finish(
                            level.fields().subList(keys.size(), level.fields().size())),
                    fields);
        });
        return new Relation(new UnionNode(branches, fields), fields);
    }

    private Relation group(Relation input, ImmutableBitSet set, List<Column> like) {
        List<Column> keys = map(set.asList(), input.fields()::get);
        List<Aggregation> calls = calls(input.fields());
        return output(
                new AggregateNode(input.node(), distinct(keys), calls),
                set,
                keys,
                map(calls, Aggregation::result),
                like);
    }

    private Relation finestLevel(Relation input) {
        List<Aggregation> partials = requireNonNull(SplitAggregation.of(calls(input.fields()), columns))
                .firstStep();
        return level(input.node(), map(rel.getGroupSet().asList(), input.fields()::get), partials);
    }

    private Supplier<Relation> levelOf(ImmutableBitSet set, SplitAggregation split) {
        List<ImmutableBitSet> finer = filter(levels.keySet(), known -> known.contains(set));
        ImmutableBitSet parent = finer.get(finer.size() - 1);
        Supplier<Relation> groups = requireNonNull(levels.get(parent));
        return parent.equals(set)
                ? groups
                : addLevel(set, () -> {
                    Relation rows = groups.get();
                    List<Column> partials = rows.fields()
                            .subList(parent.cardinality(), rows.fields().size());
                    return level(
                            rows.node(),
                            map(set.asList(), key -> rows.fields().get(parent.indexOf(key))),
                            split.combine(partials, columns).calls());
                });
    }

    private Supplier<Relation> addLevel(ImmutableBitSet set, Supplier<Relation> level) {
        Supplier<Relation> uses = relations.reusable(level.get(), level);
        levels.put(set, uses);
        return uses;
    }

    private static Relation level(Node input, List<Column> keys, List<Aggregation> calls) {
        return new Relation(
                new AggregateNode(input, distinct(keys), calls), concat(keys, map(calls, Aggregation::result)));
    }

    /** The groups of one set with all of the operator's columns. */
    private Relation output(
            Node groups,
            ImmutableBitSet set,
            List<Column> keys,
            List<? extends Expression> results,
            List<Column> like) {
        List<Expression> values = new ArrayList<>();
        for (int key : rel.getGroupSet()) {
            values.add(
                    set.get(key)
                            ? keys.get(set.indexOf(key))
                            : Literal.nullOf(like.get(values.size()).type()));
        }
        Iterator<? extends Expression> result = results.iterator();
        for (AggregateCall call : rel.getAggCallList()) {
            values.add(isGrouping(call) ? grouping(call, set) : result.next());
        }
        return relations.castLike(groups, values, like);
    }

    private static boolean isGrouping(AggregateCall call) {
        return call.getAggregation().getKind() == SqlKind.GROUPING;
    }

    private static Literal grouping(AggregateCall call, ImmutableBitSet set) {
        long missing = 0;
        for (int key : call.getArgList()) {
            missing = missing << 1 | (set.get(key) ? 0 : 1);
        }
        return Literal.of(missing);
    }

    private List<Aggregation> calls(List<Column> input) {
        return map(filter(rel.getAggCallList(), call -> !isGrouping(call)), call -> call(call, input));
    }

    private Aggregation call(AggregateCall call, List<Column> input) {
        return Aggregation.of(call.getAggregation().getName(), map(call.getArgList(), input::get), columns)
                .qualified(call.isDistinct(), call.filterArg < 0 ? null : input.get(call.filterArg))
                .orderedBy(RelTranslator.order(call.getCollation(), input));
    }
}
