package org.stoadb.storage.file;

import java.util.ArrayList;
import java.util.List;

/**
 * Holds replaced blocks back from the free space while a reader may see them. A reader cannot see a block that was
 * written after its commit or replaced before it began, so one that stays for long keeps only its own snapshot alive.
 */
final class Pins {
    private final FreeSpace freeSpace;
    private final List<Pin> oldestFirst = new ArrayList<>();

    Pins(FreeSpace freeSpace) {
        this.freeSpace = freeSpace;
    }

    synchronized Pin add(long commit) {
        Pin pin = new Pin(this, commit);
        oldestFirst.add(pin);
        return pin;
    }

    synchronized void share(Pin pin) {
        pin.holders++;
    }

    synchronized void release(Pin pin) {
        if (--pin.holders == 0) {
            int position = oldestFirst.lastIndexOf(pin);
            oldestFirst.remove(position);
            for (Block block : pin.held) {
                retire(block, position);
            }
        }
    }

    /** Takes a block that no later reader will see. */
    synchronized void retire(Block block) {
        retire(block, oldestFirst.size());
    }

    private void retire(Block block, int olderPins) {
        for (int i = olderPins - 1; i >= 0; i--) {
            if (oldestFirst.get(i).commit >= block.commit) {
                oldestFirst.get(i).held.add(block);
                return;
            }
        }
        freeSpace.free(block);
    }
}
