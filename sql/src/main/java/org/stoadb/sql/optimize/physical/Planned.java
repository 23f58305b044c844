package org.stoadb.sql.optimize.physical;

import static java.util.Objects.requireNonNull;
import static org.stoadb.sql.optimize.algebra.Lists.all;
import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.distinct;
import static org.stoadb.sql.optimize.algebra.Lists.filter;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.relational.Project;

/** A plan, and the value of the algebra that each of its columns holds. */
final class Planned {
    private final Plan plan;
    private final List<? extends Expression> layout;
    private final Map<Expression, Integer> positions = new HashMap<>();

    Planned(Plan plan, List<? extends Expression> layout) {
        this.plan = plan;
        this.layout = layout;
        for (int i = 0; i < layout.size(); i++) {
            positions.putIfAbsent(layout.get(i), i);
        }
    }

    Plan plan() {
        return plan;
    }

    List<? extends Expression> layout() {
        return layout;
    }

    /** Another plan with the same columns. */
    Planned with(Plan newPlan) {
        return new Planned(newPlan, layout);
    }

    int positionOf(Expression value) {
        return requireNonNull(positions.get(value), "the planner lost a column");
    }

    /** The expression with positions in place of ids. */
    Expression bind(Expression expression) {
        return expression.replaceColumns(column -> new Column(positionOf(column), column.type()));
    }

    /** Of the columns that it holds, those with the given ids. */
    List<Expression> columnsAmong(BitSet ids) {
        return filter(layout, value -> value instanceof Column column && ids.get(column.index()));
    }

    /** Only the needed columns and some further values, each once. */
    Planned keep(BitSet needed, List<? extends Expression> values) {
        List<Expression> kept = distinct(concat(columnsAmong(needed), values));
        return new Planned(project(kept), kept);
    }

    /** A plan of exactly these values. */
    Plan project(List<? extends Expression> values) {
        List<Expression> bound = map(values, this::bind);
        if (isIdentity(bound)) {
            return plan;
        } else if (plan instanceof Project below
                && all(bound, value -> value instanceof Column)
                && all(below.expressions(), Expression::isDeterministic)) {
            return new Project(
                    below.input(), map(bound, value -> below.expressions().get(((Column) value).index())));
        }
        return new Project(plan, bound);
    }

    private boolean isIdentity(List<Expression> bound) {
        for (int i = 0; i < bound.size(); i++) {
            if (!(bound.get(i) instanceof Column column) || column.index() != i) {
                return false;
            }
        }
        return bound.size() == layout.size();
    }
}
