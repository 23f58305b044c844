package org.stoadb.engine.join.inequality;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.join.Join;
import org.stoadb.engine.join.JoinKey;
import org.stoadb.engine.join.JoinKind;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.type.DataType;

/**
 * A {@link Join} with inequalities besides any keys. It visits only the pairs that meet the first two: a binary search
 * of the sorted right side gives the range that meets the first, and a {@link RankTree} the rows in it that meet the
 * second.
 *
 * @param residual what else a pair must meet, over the left columns and then the right columns
 */
public record RangeJoin(
        JoinKind kind,
        Plan left,
        Plan right,
        List<JoinKey> keys,
        List<Inequality> inequalities,
        @Nullable Expression residual)
        implements Plan {
    private static final int SEARCHED_INEQUALITIES = 2;

    @Override
    public List<DataType> types() {
        return new Join(kind, left, right, keys, null).types();
    }

    @Override
    public List<Plan> inputs() {
        return List.of(left, right);
    }

    @Override
    public String describe() {
        return "RangeJoin " + kind + " on " + (keys.isEmpty() ? "" : keys + " and ") + inequalities
                + (residual == null ? "" : " where " + residual);
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        Inequality first = inequalities.get(0);
        Join join = new Join(kind, left, SortedSide.plan(right, keys, first), keys, unsearched());
        return join.start(context, hints, rows -> {
            SortedSide side = new SortedSide(rows, keys, first, context);
            RankTree tree = inequalities.size() > 1 ? new RankTree(rows, inequalities.get(1), context) : null;
            return sameKeys -> new RangeCandidates(sameKeys, side, tree);
        });
    }

    /** MARK needs the whole condition, to tell the pairs for which it is NULL from those for which it is FALSE. */
    private @Nullable Expression unsearched() {
        List<Expression> terms = new ArrayList<>();
        int leftWidth = left.types().size();
        for (int i = kind == JoinKind.MARK ? 0 : SEARCHED_INEQUALITIES; i < inequalities.size(); i++) {
            Inequality term = inequalities.get(i);
            terms.add(new Comparison(
                    term.operator(),
                    new Column(term.leftColumn(), left.types().get(term.leftColumn())),
                    new Column(leftWidth + term.rightColumn(), right.types().get(term.rightColumn()))));
        }
        if (residual != null) {
            terms.add(residual);
        }
        return terms.isEmpty() ? null : Expressions.and(terms);
    }
}
