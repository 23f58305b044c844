package org.stoadb.sql.statement.change;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.sql.statement.Binder;
import org.stoadb.sql.statement.Command;
import org.stoadb.sql.statement.Selects;

/** UPDATE. A row that FROM matches more than once takes the values of one match. */
public record Update(
        TargetName name,
        SetClause set,
        @Nullable SqlNode from,
        @Nullable SqlNode where) implements Change {
    @Override
    public Command bind(Binder binder) {
        Target target = Target.bind(name, binder);
        List<SqlNode> items = new ArrayList<>(List.of(name.rowId()));
        SetClause.Bound columns = set.addTo(items, target.table(), binder, UnaryOperator.identity());
        Plan plan = binder.query(Selects.compute(items, name.from(from), where)).plan();
        Assignments assignments = columns.assignments(plan.types());
        return target.command(
                plan,
                (changes, context) -> changes.update(
                        assignments.columns(), assignments.applyKeepingId(context.start(plan), context)));
    }
}
