/** What is known of a column's values without reading them: bounds, NULLs, order and how many differ. */
@NullMarked
package org.stoadb.storage.statistics;

import org.jspecify.annotations.NullMarked;
