package org.stoadb.engine.store;

import org.stoadb.engine.catalog.Namespace;
import org.stoadb.engine.memory.MemoryBudget;
import org.stoadb.engine.memory.Reservation;

/** A session's temporary tables and views, which outlive its transactions and count against the memory budget. */
public final class TemporarySchema implements AutoCloseable {
    private final MemoryBudget.Account account;
    private final Reservation memory;
    private volatile Namespace committed = Namespace.empty();
    private long reservedBytes;
    private boolean mayHaveSurplus;

    public TemporarySchema(MemoryBudget budget) {
        this.account = budget.newAccount();
        this.memory = account.reserve("a temporary table");
    }

    Namespace committed() {
        return committed;
    }

    void commit(Namespace namespace) {
        committed = namespace;
    }

    /** Reserves enough for a version that a statement has made, or fails. */
    synchronized void cover(Namespace working) {
        long bytes = working.heapBytes();
        if (bytes > reservedBytes) {
            memory.resize(bytes);
            reservedBytes = bytes;
        }
        mayHaveSurplus = true;
    }

    /** Gives back what neither a transaction's version nor a rollback needs. */
    synchronized void settle(Namespace working) {
        if (mayHaveSurplus) {
            reservedBytes = Math.min(reservedBytes, Math.max(working.heapBytes(), committed.heapBytes()));
            memory.resize(reservedBytes);
            mayHaveSurplus = working != committed;
        }
    }

    @Override
    public void close() {
        committed = Namespace.empty();
        account.close();
    }
}
