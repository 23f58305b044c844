package org.stoadb.engine.pipeline;

/** A cursor that transforms the batches of another, morsel by morsel. */
public abstract class Operator implements Cursor {
    protected final Cursor input;

    protected Operator(Cursor input) {
        this.input = input;
    }

    @Override
    public int claim() {
        return input.claim();
    }
}
