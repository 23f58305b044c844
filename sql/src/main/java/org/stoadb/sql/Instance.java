package org.stoadb.sql;

import java.util.IdentityHashMap;
import org.stoadb.engine.memory.MemoryBudget;
import org.stoadb.engine.pipeline.Workers;
import org.stoadb.engine.store.Store;

/** What all the users of one store share. The last one to leave closes it. */
final class Instance {
    private static final IdentityHashMap<Store, Instance> OPEN = new IdentityHashMap<>();

    private final Store store;
    private final Workers workers = new Workers();
    private final MemoryBudget budget = new MemoryBudget(MemoryBudget.defaultLimitBytes());
    private final PlanCache plans = new PlanCache();
    private int users;

    private Instance(Store store) {
        this.store = store;
    }

    /** Takes over one opening of the store, and counts one user. */
    static Instance of(Store store) {
        synchronized (OPEN) {
            Instance instance = OPEN.computeIfAbsent(store, Instance::new);
            if (instance.users > 0) {
                store.close();
            }
            return instance.retain();
        }
    }

    Instance retain() {
        synchronized (OPEN) {
            users++;
            return this;
        }
    }

    void release() {
        synchronized (OPEN) {
            if (--users > 0) {
                return;
            }
            OPEN.remove(store);
        }
        workers.close();
        store.close();
    }

    Store store() {
        return store;
    }

    Workers workers() {
        return workers;
    }

    MemoryBudget budget() {
        return budget;
    }

    PlanCache plans() {
        return plans;
    }
}
