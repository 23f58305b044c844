package org.stoadb.storage.disk;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Runs a channel's blocking calls on a private thread, because an interrupt would close it and drop its locks. */
final class Uninterrupted {
    private Uninterrupted() {}

    static <T> T call(Callable<T> work) throws IOException {
        CompletableFuture<T> result = new CompletableFuture<>();
        Runnable task = () -> {
            try {
                result.complete(work.call());
            } catch (Exception | Error e) {
                result.completeExceptionally(e);
            }
        };
        new Thread(task, "stoa-channel").start();
        try {
            return result.join();
        } catch (CompletionException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
