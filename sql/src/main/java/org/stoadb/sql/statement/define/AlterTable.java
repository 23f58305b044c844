package org.stoadb.sql.statement.define;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.scan.Scan;
import org.stoadb.engine.schema.Constraint;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.schema.TableName;
import org.stoadb.sql.statement.Execution;
import org.stoadb.sql.statement.ObjectName;
import org.stoadb.sql.statement.Scope;
import org.stoadb.sql.statement.StoredSql;
import org.stoadb.sql.statement.change.Checks;

/** ALTER TABLE, and COMMENT ON a table or column. */
public record AlterTable(ObjectName name, boolean ifExists, List<Alteration> alterations) implements Definition {
    @Override
    public TableName target(Scope scope) {
        return scope.resolve(name);
    }

    @Override
    public void apply(Execution execution) {
        if (ifExists && execution.scope().find(name) == null) {
            return;
        }
        TableDefinition table = execution.scope().table(name).definition();
        for (Alteration alteration : alterations) {
            table = alter(table, alteration, execution);
        }
    }

    private static TableDefinition alter(TableDefinition before, Alteration alteration, Execution execution) {
        AtomicReference<TableDefinition> altered = new AtomicReference<>(before);
        execution.transaction().alter(before.name(), execution.context(), table -> {
            alteration.apply(table, execution.scope());
            altered.set(table.definition());
        });
        TableDefinition after = requireNonNull(altered.get());
        after.columns().stream()
                .filter(column -> !before.columns().contains(column))
                .forEach(StoredSql::defaultOf);
        checkRows(
                after,
                check -> !before.constraints().contains(check) || alteration.rewrites(check.columns()),
                execution.context());
        return after;
    }

    private static void checkRows(TableDefinition table, Predicate<Constraint.Check> inDoubt, QueryContext context) {
        List<Constraint.Check> checks = table.constraints(Constraint.Check.class).stream()
                .filter(inDoubt)
                .toList();
        if (!checks.isEmpty()) {
            Plan scan = new Scan(
                    table.name(),
                    IntStream.range(0, table.columns().size()).boxed().toList(),
                    table.types());
            new Checks(table, checks).enforce(context.start(scan), context).drain(context, () -> batch -> {});
        }
    }
}
