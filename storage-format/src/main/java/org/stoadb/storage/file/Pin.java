package org.stoadb.storage.file;

import java.util.ArrayList;
import java.util.List;

/** A reader's hold on the blocks of one commit, which are not reused until it is released. */
public final class Pin {
    private final Pins pins;
    final long commit;

    /** The replaced blocks that this is the newest reader of. */
    final List<Block> held = new ArrayList<>();

    int holders = 1;

    Pin(Pins pins, long commit) {
        this.pins = pins;
        this.commit = commit;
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
