package org.stoadb.storage.share;

import java.io.Closeable;
import java.io.IOException;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.channels.FileLock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.storage.disk.OpenFile;
import org.stoadb.storage.share.Peers.Claim;
import org.stoadb.storage.share.Peers.Claimed;

/**
 * The shared memory in which readers say what they read. A slot belongs to whoever locks its byte, so that of a dead
 * process is known by its free lock. A process keeps the slots that it has taken, so a claim costs no system call.
 */
final class ClaimTable implements Closeable {
    static final int SLOTS = 1024;
    static final int BYTES = SLOTS * (Long.BYTES + Peers.POINTER_BYTES);

    private static final long FIRST_LOCK_BYTE = 1L << 32;
    private static final long NOTHING = 0;
    private static final long EVERYTHING = -1;
    private static final int WAITS_FOR_NARROWING = 20;
    private static final long WAIT_NANOS = 50_000;

    private final OpenFile file;
    private final ByteBuffer memory;
    private final @Nullable FileLock[] ownLocks = new FileLock[SLOTS];
    private final Deque<Integer> idleSlots = new ArrayDeque<>();

    /** Stands for all the claims that found the table full. */
    final int overflowSlot;

    private int overflowClaims;
    private boolean closed;

    ClaimTable(OpenFile file, ByteBuffer memory) throws IOException {
        this.file = file;
        this.memory = memory;
        this.overflowSlot = takeSlot();
        if (overflowSlot < 0) {
            throw SqlState.BUSY.error("the database has as many readers as it can take; try again once one closes");
        }
    }

    static boolean isInUse(OpenFile file) throws IOException {
        return file.isLocked(FIRST_LOCK_BYTE, SLOTS);
    }

    synchronized Claim claim() throws IOException {
        if (closed) {
            throw new IOException("the file is closed");
        }
        int slot = idleSlots.isEmpty() ? takeSlot() : idleSlots.pop();
        if (slot < 0) {
            overflowClaims++;
        }
        SlotClaim claim = new SlotClaim(slot < 0 ? overflowSlot : slot);
        setState(claim.slot, EVERYTHING);
        return claim;
    }

    private final class SlotClaim implements Claim {
        private final int slot;

        SlotClaim(int slot) {
            this.slot = slot;
        }

        @Override
        public void narrow(long commit, byte[] rootPointer) {
            synchronized (ClaimTable.this) {
                if (!closed && slot != overflowSlot) {
                    memory.put(pointerOffset(slot), rootPointer);
                    setState(slot, commit);
                }
            }
        }

        @Override
        public void release() {
            synchronized (ClaimTable.this) {
                if (slot != overflowSlot) {
                    idleSlots.push(slot);
                }
                if (!closed && (slot != overflowSlot || --overflowClaims == 0)) {
                    setState(slot, NOTHING);
                }
            }
        }
    }

    private int takeSlot() throws IOException {
        for (int slot = 0; slot < SLOTS; slot++) {
            if (ownLocks[slot] == null) {
                ownLocks[slot] = file.tryLock(FIRST_LOCK_BYTE + slot, 1, false);
                if (ownLocks[slot] != null) {
                    setState(slot, NOTHING);
                    return slot;
                }
            }
        }
        return -1;
    }

    /** The claims of others, or null if one of them stays unnarrowed. */
    @Nullable
    List<Claimed> ofOthers() throws IOException {
        List<Claimed> claims = new ArrayList<>();
        VarHandle.fullFence();
        for (int slot = 0; slot < SLOTS; slot++) {
            if (memory.getLong(slot * Long.BYTES) != NOTHING && hasLiveOtherOwner(slot) && !read(slot, claims)) {
                return null;
            }
        }
        return claims;
    }

    private synchronized boolean hasLiveOtherOwner(int slot) throws IOException {
        if (ownLocks[slot] != null) {
            return false;
        }
        try (FileLock abandoned = file.tryLock(FIRST_LOCK_BYTE + slot, 1, false)) {
            if (abandoned != null) {
                setState(slot, NOTHING);
            }
            return abandoned == null;
        }
    }

    private boolean read(int slot, List<Claimed> claims) {
        byte[] pointer = new byte[Peers.POINTER_BYTES];
        for (int waits = 0; waits < WAITS_FOR_NARROWING; waits++) {
            long state = state(slot);
            memory.get(pointerOffset(slot), pointer);
            if (state == NOTHING) {
                return true;
            } else if (state != EVERYTHING && state == state(slot)) {
                claims.add(new Claimed(state, ByteBuffer.wrap(pointer)));
                return true;
            }
            LockSupport.parkNanos(WAIT_NANOS);
        }
        return false;
    }

    private long state(int slot) {
        return SharedWords.get(memory, slot * Long.BYTES);
    }

    private void setState(int slot, long state) {
        SharedWords.set(memory, slot * Long.BYTES, state);
    }

    private static int pointerOffset(int slot) {
        return SLOTS * Long.BYTES + slot * Peers.POINTER_BYTES;
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        for (FileLock lock : ownLocks) {
            if (lock != null) {
                lock.release();
            }
        }
    }
}
