package org.stoadb.engine.aggregate.function;

import java.util.function.IntUnaryOperator;
import org.stoadb.vector.Vector;

/** An accumulator that needs only a few of a group's values, by rank, which a window can find without adding them. */
public interface OrderStatistic extends Holistic {
    /**
     * Sets a row of the target to the result for a group that is not empty. Threads may call it at once.
     *
     * @param rowOfRank the row of the arguments that holds each rank, from 0, of the first argument
     */
    void computeFromRanks(Vector[] arguments, int size, IntUnaryOperator rowOfRank, Vector target, int targetRow);
}
