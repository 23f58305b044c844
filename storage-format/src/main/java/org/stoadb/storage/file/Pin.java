package org.stoadb.storage.file;

import org.jspecify.annotations.Nullable;
import org.stoadb.storage.share.Peers;

/** A reader's hold on the blocks of one commit, which no process reuses until it is released. */
public final class Pin {
    private final Pins pins;
    final long commit;

    @Nullable
    Block root;

    Peers.@Nullable Claim claim;
    int holders;

    Pin(Pins pins, long commit) {
        this.pins = pins;
        this.commit = commit;
    }

    public long commit() {
        return commit;
    }

    /** Null before the first commit. */
    public @Nullable Block root() {
        return root;
    }

    /** Adds a holder, who must release it too. */
    public Pin share() {
        pins.share(this);
        return this;
    }

    public void release() {
        pins.release(this);
    }
}
