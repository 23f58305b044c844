package org.stoadb.sql.statement.define;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.schema.ViewDefinition;
import org.stoadb.sql.statement.Execution;
import org.stoadb.sql.statement.ObjectName;
import org.stoadb.sql.statement.Scope;

/** ALTER VIEW, and COMMENT ON a view. */
public record AlterView(ObjectName name, boolean ifExists, UnaryOperator<ViewDefinition> change) implements Definition {
    public static AlterView rename(ObjectName name, boolean ifExists, String newName) {
        return new AlterView(
                name, ifExists, view -> view.withName(new TableName(view.name().schema(), newName)));
    }

    public static AlterView comment(ObjectName name, @Nullable String comment) {
        return new AlterView(name, false, view -> view.withComment(comment));
    }

    @Override
    public TableName target(Scope scope) {
        return scope.resolve(name);
    }

    @Override
    public void apply(Execution execution) {
        if (!ifExists || execution.scope().find(name) != null) {
            ViewDefinition view = execution.scope().view(name);
            execution.transaction().drop(view.name(), false);
            execution.transaction().createView(change.apply(view), false);
        }
    }
}
