package org.stoadb.engine.window;

import org.stoadb.vector.Vector;

/** The results of one call for the rows of one {@link Block}. Threads may compute different rows at once. */
interface WindowColumn {
    void compute(int firstRow, int count, Vector target);
}
