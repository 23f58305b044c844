/**
 * Generated loops over rows. HotSpot inlines a call only where it sees one target, so a loop shared by many functions
 * would pay for a dispatch on every row. Each tree of calls gets a loop of its own instead, made once for each JVM.
 */
@NullMarked
package org.stoadb.engine.expression.loop;

import org.jspecify.annotations.NullMarked;
