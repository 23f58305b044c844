/**
 * Window functions. Rows are sorted into blocks of whole partitions; each call prepares a structure over a block, from
 * which any thread computes any range of its rows.
 */
@NullMarked
package org.stoadb.engine.window;

import org.jspecify.annotations.NullMarked;
