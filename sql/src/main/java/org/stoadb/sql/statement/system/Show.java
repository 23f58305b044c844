package org.stoadb.sql.statement.system;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.schema.Names;
import org.stoadb.sql.setting.Setting;
import org.stoadb.sql.statement.Listing;
import org.stoadb.sql.statement.ObjectName;
import org.stoadb.sql.statement.Scope;
import org.stoadb.sql.statement.Statement;

/** The forms of SHOW. */
public final class Show {
    private Show() {}

    /** Without a schema, the names that need none. */
    public static Statement tables(@Nullable String schema) {
        return names(scope -> {
            if (schema == null) {
                return scope.relationNames();
            }
            String existing = scope.existingSchema(schema);
            return scope.relations().stream()
                    .filter(relation -> Names.same(relation.name().schema(), existing))
                    .map(relation -> relation.name().name())
                    .toList();
        });
    }

    public static Statement schemas() {
        return names(scope -> scope.catalog().schemas());
    }

    private static Statement names(Function<Scope, List<String>> names) {
        return new Listing(
                Listing.text("name"),
                execution ->
                        names.apply(execution.scope()).stream().map(List::of).toList());
    }

    public static Statement create(ObjectName name) {
        return new Listing(
                Listing.text("create_statement"),
                execution ->
                        List.of(List.of(CreateStatements.of(execution.scope().relation(name)))));
    }

    public static Statement settings() {
        return new Listing(
                Listing.text("name", "value", "description"),
                execution -> Arrays.stream(Setting.values())
                        .map(setting ->
                                List.of(setting.key(), execution.session().get(setting), setting.description()))
                        .toList());
    }

    public static Statement setting(Setting setting) {
        return new Listing(
                Listing.text(setting.key()),
                execution -> List.of(List.of(execution.session().get(setting))));
    }

    /** A setting's value, or else a table's columns. */
    public static Statement named(ObjectName name) {
        Optional<Setting> setting = name.schema() == null ? Setting.find(name.name()) : Optional.empty();
        return setting.map(Show::setting).orElseGet(() -> new Describe(name.identifier()));
    }
}
