package org.stoadb.engine.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.catalog.Catalog;
import org.stoadb.engine.catalog.CatalogChanges;
import org.stoadb.engine.change.TableAlteration;
import org.stoadb.engine.change.TableChange;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.schema.ViewDefinition;
import org.stoadb.engine.table.Destination;
import org.stoadb.error.SqlState;
import org.stoadb.storage.file.Block;
import org.stoadb.storage.file.BlockWriter;

/**
 * One snapshot and the changes made on top of it. Reading never waits. The first change to a stored object takes the
 * database's turn to write, and keeps it to the end. A method that fails changes nothing, and the transaction goes on.
 */
public final class Transaction implements AutoCloseable {
    private static final Object CONTEXT_KEY = new Object();

    private final Store store;
    private final TemporarySchema temporary;
    private final TransactionOptions options;

    private final Savepoints savepoints = new Savepoints();

    private Store.Snapshot snapshot;
    private volatile Catalog catalog;
    private volatile boolean hasRead;
    private @Nullable BlockWriter writer;
    private int statementDepth;
    private boolean ended;

    /** The statement that was last attached, whose cancellation ends a wait for the turn to write. */
    private @Nullable QueryContext running;

    Transaction(Store store, TemporarySchema temporary, TransactionOptions options) {
        this.store = store;
        this.temporary = temporary;
        this.options = options;
        this.snapshot = store.snapshot();
        this.catalog = new Catalog(snapshot.namespace(), temporary.committed());
    }

    /** The tables that a run is to read. */
    public static Catalog catalogOf(QueryContext context) {
        View view = context.state(CONTEXT_KEY, View.class, () -> {
            throw new IllegalStateException("no transaction is attached to the run");
        });
        view.transaction.hasRead = true;
        Catalog now = view.transaction.catalog;
        Catalog fixed = view.fixed;
        return fixed == null ? now : fixed;
    }

    /** Hides later changes from a run whose result streams on, and may yet start scans. */
    public void fixCatalogOf(QueryContext context) {
        context.state(CONTEXT_KEY, View.class, () -> new View(this)).fixed = catalog;
    }

    /** Lets a run read this transaction's tables, which stay readable until it closes, even past a commit. */
    public synchronized void attachTo(QueryContext context) {
        checkOpen();
        context.state(CONTEXT_KEY, View.class, () -> new View(this));
        running = context;
        context.onClose(snapshot.pin().share()::release);
        if (writer != null) {
            if (statementDepth == 0 && writer.wantsSweep()) {
                sweep(writer);
            }
            context.onClose(writer.pin()::release);
        }
    }

    private void sweep(BlockWriter current) {
        List<Block> roots = new ArrayList<>();
        savepoints.storedStates().forEach(state -> roots.add(state.store(current)));
        if (hasStoredChanges()) {
            roots.add(catalog.stored().store(current));
        }
        current.sweep(roots);
    }

    /** What the transaction sees now. Later changes leave the returned catalog as it is. */
    public Catalog catalog() {
        return catalog;
    }

    /** Prepares to change a table or view; see {@link #lock()}. A temporary one needs nothing. */
    public void lock(TableName name) {
        if (!name.isTemporary()) {
            lock();
        }
    }

    /** As {@link #lock()}, for a statement that may be cancelled while it waits. */
    public synchronized void lock(QueryContext statement) {
        running = statement;
        lock();
    }

    /**
     * Takes the turn to write. A transaction that has read no rows yet moves on to the latest commit, so a statement
     * should call this before it is planned. One that has read an older commit fails, and can be tried again.
     */
    public synchronized void lock() {
        checkOpen();
        if (writer != null) {
            return;
        }
        BlockWriter started = store.startWriting(options, running == null ? () -> {} : running::checkCancelled);
        Store.Snapshot latest;
        try {
            latest = latestIfSerializable();
        } catch (RuntimeException | Error e) {
            store.endWriting(started);
            throw e;
        }
        snapshot.pin().release();
        snapshot = latest;
        writer = started;
        catalog = new Catalog(latest.namespace(), catalog.temporary());
    }

    private Store.Snapshot latestIfSerializable() {
        Store.Snapshot latest = store.snapshot();
        if (hasRead && latest.pin().commit() != snapshot.pin().commit()) {
            latest.pin().release();
            throw SqlState.BUSY.error(
                    "another transaction has committed since this one read the database; roll back and try again");
        }
        return latest;
    }

    /** Runs a statement of several changes, and takes them all back if it fails. */
    public synchronized <T> T atomically(Supplier<T> statement) {
        checkOpen();
        Savepoints.State before = presentState();
        statementDepth++;
        try {
            return statement.get();
        } catch (RuntimeException | Error e) {
            restore(before);
            throw e;
        } finally {
            if (--statementDepth == 0 && savepoints.isEmpty()) {
                temporary.settle(catalog.temporary());
            }
        }
    }

    /** Sets a savepoint, which hides any earlier one of an equal name. A name's text is what messages call it. */
    public synchronized void setSavepoint(Object name) {
        checkOpen();
        savepoints.add(name, presentState());
    }

    /** Takes back the changes since a savepoint, which stays, and ends the later ones. The turn to write is kept. */
    public synchronized void rollbackTo(Object savepoint) {
        checkOpen();
        restore(savepoints.backTo(savepoint));
    }

    /** Ends a savepoint and the later ones, and keeps the changes. */
    public synchronized void release(Object savepoint) {
        checkOpen();
        savepoints.release(savepoint);
    }

    private Savepoints.State presentState() {
        return new Savepoints.State(hasStoredChanges() ? catalog.stored() : null, catalog.temporary());
    }

    private void restore(Savepoints.State state) {
        catalog = new Catalog(Objects.requireNonNullElse(state.stored(), snapshot.namespace()), state.temporary());
    }

    public void createSchema(String name) {
        define(TableName.inMain(name), current -> CatalogChanges.createSchema(current, name));
    }

    public void dropSchema(String name, boolean cascade) {
        define(TableName.inMain(name), current -> CatalogChanges.dropSchema(current, name, cascade));
    }

    /** Creates an empty table; see {@link org.stoadb.engine.catalog.DefinitionRules#complete} for what may be left out. */
    public void createTable(TableDefinition definition) {
        define(definition.name(), current -> CatalogChanges.createTable(current, definition));
    }

    public void createView(ViewDefinition view, boolean replace) {
        define(view.name(), current -> CatalogChanges.createView(current, view, replace));
    }

    /** Drops a table or view; see {@link CatalogChanges#drop}. */
    public void drop(TableName name, boolean cascade) {
        define(name, current -> CatalogChanges.drop(current, name, cascade));
    }

    /** Appends rows that have all the table's columns, in order, and returns their count. */
    public long append(TableName name, Pipeline rows, QueryContext context) {
        return change(name, context, change -> change.insert(rows));
    }

    /** Changes a table's rows, checks its constraints, and returns what the steps return. */
    public <T> T change(TableName name, QueryContext context, Function<TableChange, T> steps) {
        return atomically(() -> {
            lock(name);
            TableChange change = new TableChange(catalog, name, destination(name), context);
            T result = steps.apply(change);
            advance(change.finish());
            return result;
        });
    }

    public void alter(TableName name, QueryContext context, Consumer<TableAlteration> steps) {
        define(name, current -> {
            TableAlteration alteration = new TableAlteration(current, name, destination(name), context);
            steps.accept(alteration);
            return alteration.finish();
        });
    }

    private void define(TableName name, UnaryOperator<Catalog> change) {
        atomically(() -> {
            lock(name);
            return advance(change.apply(catalog));
        });
    }

    private Catalog advance(Catalog next) {
        if (next.temporary() != catalog.temporary()) {
            temporary.cover(next.temporary());
        }
        catalog = next;
        return next;
    }

    private Destination destination(TableName name) {
        return new Destination(name.isTemporary() ? null : writer, options.compression());
    }

    /** Makes the changes durable and visible, and ends the transaction, even if that fails. */
    public synchronized void commit() {
        checkOpen();
        try {
            if (writer != null && hasStoredChanges()) {
                store.commit(catalog.stored(), writer);
            }
            temporary.commit(catalog.temporary());
        } finally {
            close();
        }
    }

    public void rollback() {
        close();
    }

    /** Rolls back, unless the transaction has ended. From another thread, it waits for a running change. */
    @Override
    public synchronized void close() {
        if (!ended) {
            ended = true;
            try {
                if (writer != null) {
                    store.endWriting(writer);
                }
            } finally {
                snapshot.pin().release();
                temporary.settle(temporary.committed());
            }
        }
    }

    public synchronized boolean hasEnded() {
        return ended;
    }

    private boolean hasStoredChanges() {
        return catalog.stored() != snapshot.namespace();
    }

    private void checkOpen() {
        if (ended) {
            throw SqlState.INVALID_TRANSACTION_STATE.error("the transaction has ended");
        }
    }

    /** What one run sees of a transaction. */
    private static final class View {
        private final Transaction transaction;
        private volatile @Nullable Catalog fixed;

        View(Transaction transaction) {
            this.transaction = transaction;
        }
    }
}
