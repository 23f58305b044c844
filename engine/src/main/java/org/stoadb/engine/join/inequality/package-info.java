/** Joins on {@code <} and its kin, which sort the build side and search it for each probe row. */
@NullMarked
package org.stoadb.engine.join.inequality;

import org.jspecify.annotations.NullMarked;
