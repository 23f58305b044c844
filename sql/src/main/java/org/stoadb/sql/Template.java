package org.stoadb.sql;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.error.SqlState;
import org.stoadb.sql.parse.ParsedStatement;
import org.stoadb.sql.parse.Parser;
import org.stoadb.sql.parse.SqlText;
import org.stoadb.sql.statement.Binder;
import org.stoadb.sql.statement.Command;
import org.stoadb.sql.statement.Dependencies;
import org.stoadb.sql.statement.Scope;
import org.stoadb.sql.statement.Statement;
import org.stoadb.sql.statement.StatementNode;
import org.stoadb.type.DataType;

/** One statement's text, with the commands made of it so far: one for each list of parameter types. Sessions share it. */
final class Template {
    private static final int MAX_BINDINGS = 16;

    /** A command, and what must stay true of the catalog for it to be used again. */
    record Binding(Command command, List<DataType> parameterTypes, Dependencies dependencies) {}

    private record Parsed(Statement statement, SqlText source, int parameterCount) {}

    private final Supplier<Parsed> parser;
    private final Parsed first;
    private final AtomicBoolean firstIsUnbound = new AtomicBoolean(true);
    private final Map<List<DataType>, Binding> bindings = new ConcurrentHashMap<>();

    /** Analysis rewrites the tree that it is given, so each binding takes a new one from the parser. */
    private Template(Supplier<Parsed> parser) {
        this.parser = parser;
        this.first = parser.get();
    }

    static Template parse(String sql, Returning returning) {
        return new Template(() -> {
            List<ParsedStatement> all = Parser.parse(sql);
            if (all.size() != 1) {
                throw SqlState.SYNTAX_ERROR.error("one statement is wanted here, but the text holds " + all.size());
            }
            ParsedStatement only = all.get(0);
            return new Parsed(
                    returning.applyTo(StatementNode.statementOf(only.node())), only.source(), only.parameterCount());
        });
    }

    /** For a statement that holds no trees. */
    static Template of(Statement statement) {
        return new Template(() -> new Parsed(statement, new SqlText(""), 0));
    }

    Statement statement() {
        return first.statement();
    }

    int parameterCount() {
        return first.parameterCount();
    }

    Binding bind(Scope scope, List<DataType> parameterTypes, QueryContext context) {
        Binding cached = bindings.get(parameterTypes);
        if (cached != null && cached.dependencies().holdIn(scope)) {
            return cached;
        }
        Parsed parsed = firstIsUnbound.getAndSet(false) ? first : parser.get();
        Binder binder = new Binder(scope, parsed.source(), parameterTypes, context);
        Command command = parsed.statement().bind(binder);
        Binding binding = new Binding(command, binder.parameterTypes(), binder.dependencies());
        if (bindings.size() >= MAX_BINDINGS) {
            bindings.clear();
        }
        if (!binding.dependencies().includeFiles()) {
            bindings.put(parameterTypes, binding);
        }
        return binding;
    }
}
