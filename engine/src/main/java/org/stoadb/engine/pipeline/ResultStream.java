package org.stoadb.engine.pipeline;

import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.type.DataType;

/**
 * Gives one reader a pipeline's batches in row order, as they come. The reader's own thread does the work at first, so
 * that a short query copies nothing and wakes nobody; a longer one gets threads that read ahead.
 */
public final class ResultStream implements AutoCloseable {
    private static final long NANOS_BEFORE_READING_AHEAD = 200_000;

    private final QueryContext context;
    private final List<DataType> types;
    private final Iterator<Stage> stages;
    private final long startNanos = System.nanoTime();

    private @Nullable Stage stage;
    private @Nullable Cursor cursor;
    private @Nullable ReadAhead readAhead;
    private int morsel;

    /** The stream closes with the context, if not before. */
    public ResultStream(Pipeline pipeline, QueryContext context) {
        this.context = context;
        this.types = pipeline.types();
        this.stages = pipeline.stages().iterator();
        context.onClose(this::close);
    }

    /** The next batch, valid until the following call; or null at the end. */
    public @Nullable Batch next() {
        while (stage != null || stages.hasNext()) {
            context.checkCancelled();
            if (stage == null) {
                stage = stages.next();
                cursor = stage.cursors().get();
                claim(stage, cursor);
            } else if (cursor != null) {
                Batch batch = cursor.next();
                if (batch != null) {
                    considerReadingAhead(stage);
                    return batch;
                }
                claim(stage, cursor);
            } else {
                Batch batch = readAhead == null ? null : readAhead.next();
                if (batch != null) {
                    return batch;
                }
                close();
                stage = null;
            }
        }
        return null;
    }

    /** Moves this thread to the next morsel, unless other threads have taken over the rest. */
    private void claim(Stage current, Cursor own) {
        if (readAhead == null) {
            morsel = own.claim();
        }
        if (readAhead != null || morsel == Cursor.NO_MORSEL) {
            cursor = null;
        } else {
            considerReadingAhead(current);
        }
    }

    private void considerReadingAhead(Stage current) {
        int threads = Math.min(context.threads(), current.parallelism() - morsel - 1);
        if (readAhead == null
                && threads > 0
                && context.threads() > 1
                && System.nanoTime() - startNanos > NANOS_BEFORE_READING_AHEAD) {
            readAhead = new ReadAhead(current, types, morsel + 1, threads, context);
        }
    }

    /** Stops the threads that read ahead, and waits for them. */
    @Override
    public synchronized void close() {
        if (readAhead != null) {
            readAhead.close();
            readAhead = null;
        }
    }
}
