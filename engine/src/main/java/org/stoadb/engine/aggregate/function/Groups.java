package org.stoadb.engine.aggregate.function;

/**
 * The group of each row of a batch.
 *
 * @param groupCount above every id; where it is 1, a loop can keep its state in a register
 */
public record Groups(int[] ids, int rowCount, int groupCount) {}
