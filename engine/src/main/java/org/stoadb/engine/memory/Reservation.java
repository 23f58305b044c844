package org.stoadb.engine.memory;

/** The share of the budget that one structure holds. One thread uses it at a time. */
public final class Reservation {
    private final MemoryBudget.Account account;
    private final String purpose;
    private long bytes;

    Reservation(MemoryBudget.Account account, String purpose) {
        this.account = account;
        this.purpose = purpose;
    }

    /** Declares the structure's size, and throws if the budget cannot cover it. Cheap when the size is unchanged. */
    public void resize(long newBytes) {
        if (newBytes != bytes) {
            account.change(newBytes - bytes, purpose);
            bytes = newBytes;
        }
    }

    public void grow(long moreBytes) {
        resize(bytes + moreBytes);
    }

    public void release() {
        resize(0);
    }
}
