package org.stoadb.engine.aggregate.function;

/** An accumulator whose groups are large or grow with their rows, so that a window must not keep one for each row. */
public interface Holistic extends Accumulator {}
