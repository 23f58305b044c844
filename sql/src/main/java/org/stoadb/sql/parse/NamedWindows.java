package org.stoadb.sql.parse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.calcite.sql.SqlIdentifier;
import org.stoadb.engine.schema.Names;
import org.stoadb.error.SqlState;
import org.stoadb.sql.operator.Misuse;
import org.stoadb.sql.operator.Spelling;

/** The WINDOW clause of a query, and the calls that wait for it because they come before it. */
final class NamedWindows {
    private final Map<String, WindowClause> definitions = new HashMap<>();
    private final List<Runnable> waiting = new ArrayList<>();

    void define(SqlIdentifier name, WindowClause window) {
        complete(window);
        if (definitions.put(Names.key(name.getSimple()), window) != null) {
            throw new Misuse(
                    SqlState.DUPLICATE_OBJECT, "window " + Names.quote(name.getSimple()) + " is defined twice", name);
        }
    }

    /** Runs the action once the window is complete. */
    void await(WindowClause window, Runnable action) {
        if (window.base == null) {
            action.run();
        } else {
            waiting.add(() -> {
                complete(window);
                action.run();
            });
        }
    }

    void resolve() {
        waiting.forEach(Runnable::run);
        waiting.clear();
    }

    void forget() {
        definitions.clear();
    }

    private void complete(WindowClause window) {
        SqlIdentifier base = window.base;
        if (base != null) {
            String name = base.getSimple();
            WindowClause named = definitions.get(Names.key(name));
            if (named == null) {
                throw new Misuse(
                        SqlState.UNKNOWN_OBJECT,
                        "there is no window " + Names.quote(name) + Spelling.suggestion(name, definitions.keySet()),
                        base);
            }
            window.inherit(named);
        }
    }
}
