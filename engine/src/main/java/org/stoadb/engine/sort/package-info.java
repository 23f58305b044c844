/**
 * Sorting, top-N and limits. Threads sort their input into runs, the runs are cut at shared splitters into buckets that
 * fit a cache, and each bucket is sorted by the thread that reads it.
 */
@NullMarked
package org.stoadb.engine.sort;

import org.jspecify.annotations.NullMarked;
