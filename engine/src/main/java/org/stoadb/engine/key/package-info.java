/** What joins and groupings share: turning key columns into one long for each row, and finding those longs. */
@NullMarked
package org.stoadb.engine.key;

import org.jspecify.annotations.NullMarked;
