/** Runs of one column's values in primitive arrays: what encodings take and give, and what operators work on. */
@NullMarked
package org.stoadb.vector;

import org.jspecify.annotations.NullMarked;
