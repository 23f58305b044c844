package org.stoadb.engine.aggregate.function;

/** A sum of numbers, from which a mean can be taken. */
interface Sum extends Accumulator {
    double dividedBy(int group, long count);
}
