/** Grouping: ungrouped, by sorted runs, and by key tables that are merged or partitioned. */
@NullMarked
package org.stoadb.engine.aggregate;

import org.jspecify.annotations.NullMarked;
