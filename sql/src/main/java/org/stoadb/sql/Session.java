package org.stoadb.sql;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.function.general.SessionNames;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.error.SqlState;
import org.stoadb.sql.parse.Parser;
import org.stoadb.sql.setting.SessionSettings;
import org.stoadb.sql.setting.Setting;
import org.stoadb.sql.statement.ObjectName;
import org.stoadb.sql.statement.SessionState;
import org.stoadb.sql.statement.Statement;
import org.stoadb.sql.statement.change.Copy;
import org.stoadb.type.DataType;

/**
 * One user's settings, transaction and temporary tables. Statements run one at a time, though the results of several
 * may stream at once. Every failure is a {@link StoaException}, changes nothing, and leaves a transaction open.
 */
public final class Session implements AutoCloseable {
    private final Instance instance;
    private final SessionState state;
    private final Set<QueryContext> runs = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean closed = new AtomicBoolean();

    Session(Instance instance, SessionSettings settings) {
        this.instance = instance;
        this.state = new SessionState(instance.store(), instance.budget(), settings);
    }

    /** Runs one statement. {@link Script} splits text that may hold several. */
    public Result execute(String sql) {
        return prepare(sql).execute(List.of(), new Cancellation());
    }

    public Prepared prepare(String sql) {
        return prepare(sql, Returning.NOTHING);
    }

    public Prepared prepare(String sql, Returning returning) {
        checkOpen();
        return new Prepared(this, Failures.guard(() -> instance.plans().get(sql, returning)));
    }

    /**
     * Loads a file into a table, which is created if it is missing. The table's name is taken as it is, without quotes,
     * and the options are those of COPY.
     */
    public Result importFile(Path file, String table, Map<String, ?> options) {
        Map<String, Object> all = new LinkedHashMap<>(Map.of("create", true));
        all.putAll(options);
        Statement copy = new Copy(new ObjectName(null, table), List.of(), file.toString(), all);
        return new Prepared(this, Template.of(copy)).execute(List.of(), new Cancellation());
    }

    /** The type that SQL spells so, such as {@code DECIMAL(9,2)}. */
    public DataType typeNamed(String sql) {
        return Failures.guard(() -> Parser.parseType(sql));
    }

    Result run(Template template, List<List<Literal>> parameterRows, Cancellation cancellation) {
        return exclusively(() -> {
            try (SessionState.Use use = state.use(template.statement().joinsTransaction())) {
                StatementRun run = new StatementRun(template, state, use.transaction(), parameters -> {
                    QueryContext context = newContext(parameters);
                    cancellation.attach(context);
                    return context;
                });
                return run.execute(parameterRows, use::succeed);
            }
        });
    }

    Template.Binding describe(Template template, List<DataType> parameterTypes) {
        return exclusively(() -> {
            try (SessionState.Use use = state.use(false);
                    QueryContext context = newContext(List.of())) {
                return template.bind(state.scope(use.transaction()), parameterTypes, context);
            }
        });
    }

    private QueryContext newContext(List<Literal> parameters) {
        List<@Nullable Object> values = new ArrayList<>(parameters.size());
        parameters.forEach(parameter -> values.add(parameter.value()));
        QueryContext context =
                new QueryContext(state.settings().running(), instance.workers(), instance.budget(), values);
        SessionNames.setSchema(context, state.settings().schema());
        runs.add(context);
        context.onClose(() -> runs.remove(context));
        if (isClosed()) {
            context.cancel("the connection was closed");
        }
        return context;
    }

    public boolean autoCommit() {
        return state.autoCommit();
    }

    /** When it is off, a transaction begins with the next statement. Turning it on commits. */
    public void setAutoCommit(boolean autoCommit) {
        exclusively(() -> state.setAutoCommit(autoCommit));
    }

    public boolean inTransaction() {
        return state.inTransaction();
    }

    public void commit() {
        exclusively(state::commit);
    }

    public void rollback() {
        exclusively(state::rollback);
    }

    /** Sets a savepoint under a name that is told from others by {@code equals}, and shown by {@code toString}. */
    public void setSavepoint(Object name) {
        exclusively(() -> state.explicitTransaction().setSavepoint(name));
    }

    public void rollbackTo(Object savepoint) {
        exclusively(() -> state.explicitTransaction().rollbackTo(savepoint));
    }

    public void release(Object savepoint) {
        exclusively(() -> state.explicitTransaction().release(savepoint));
    }

    public String get(Setting setting) {
        return state.get(setting);
    }

    public void set(Setting setting, String value) {
        exclusively(() -> state.set(setting, value));
    }

    /** If so, {@code read_only} cannot be turned off. */
    public boolean wasOpenedReadOnly() {
        return state.wasOpenedReadOnly();
    }

    public ZoneId timeZone() {
        return state.settings().running().timeZone();
    }

    /** Stops the running statement, and the results that still stream, from any thread. */
    public void cancel() {
        runs.forEach(run -> run.cancel("the statement was cancelled"));
    }

    public boolean isClosed() {
        return closed.get();
    }

    /** Stops what is running and rolls back what is not committed. Any thread may call it. */
    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            runs.forEach(run -> run.cancel("the connection was closed"));
            Failures.guard(this::releaseAll);
        }
    }

    private synchronized void releaseAll() {
        try (state) {
            runs.forEach(QueryContext::close);
        } finally {
            instance.release();
        }
    }

    private synchronized <T> T exclusively(Supplier<T> work) {
        checkOpen();
        return Failures.guard(work);
    }

    private synchronized void exclusively(Runnable work) {
        checkOpen();
        Failures.guard(work);
    }

    private void checkOpen() {
        if (isClosed()) {
            throw SqlState.CONNECTION_CLOSED.error("the connection is closed");
        }
    }
}
