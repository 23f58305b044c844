package org.stoadb.sql.statement.change;

import java.util.List;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.sql.statement.Binder;
import org.stoadb.sql.statement.Command;
import org.stoadb.sql.statement.Selects;

/** DELETE and TRUNCATE. */
public record Delete(
        TargetName name, @Nullable SqlNode using, @Nullable SqlNode where) implements Change {
    @Override
    public Command bind(Binder binder) {
        Target target = Target.bind(name, binder);
        if (using == null && where == null && !returnsRows()) {
            return target.command(null, (changes, context) -> changes.table().truncate());
        }
        Plan plan = binder.query(Selects.compute(List.of(name.rowId()), name.from(using), where))
                .plan();
        return target.command(plan, (changes, context) -> changes.delete(context.start(plan)));
    }
}
