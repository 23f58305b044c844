package org.stoadb.storage.share;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The others that have a database open, in other processes or class loaders. The defaults are for there being none. */
public interface Peers extends Closeable {
    Peers NONE = new Peers() {};

    int POINTER_BYTES = 32;

    /** Asks writers to reuse no space. */
    interface Claim {
        /** Asks them to keep only one tree. */
        default void narrow(long commit, byte[] rootPointer) {}

        default void release() {}
    }

    /** A tree that a peer reads. */
    record Claimed(long commit, ByteBuffer rootPointer) {}

    /** Changes whenever the headers may have. It is odd while a header is written that may not be durable yet. */
    default long version() {
        return 0;
    }

    default boolean hasMovedOnFrom(long version) {
        return version() != version;
    }

    /** Moves to the next odd or even version, for the one who has the turn. */
    default void advanceVersion(boolean committing) {}

    /** Tries to take the turn to write. One who fails may keep a place in the queue, until {@link #endTurn}. */
    default boolean tryTakeTurn() throws IOException {
        return true;
    }

    /** Gives up the turn, or the wait for it. */
    default void endTurn() throws IOException {}

    /** Make the claim first, and then look for the latest commit: any writer that could reuse it will see the claim. */
    default Claim claim() throws IOException {
        return new Claim() {};
    }

    /** What the peers read, or null if one of them may be reading anything. */
    default @Nullable List<Claimed> claimed() throws IOException {
        return List.of();
    }

    @Override
    default void close() throws IOException {}
}
