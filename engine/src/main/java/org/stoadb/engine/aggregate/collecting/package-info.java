/** Aggregates that keep values instead of combining them: one of a group's, or all of them, perhaps in a given order. */
@NullMarked
package org.stoadb.engine.aggregate.collecting;

import org.jspecify.annotations.NullMarked;
