/**
 * Turns expressions into one thread's evaluators and selectors. Strict operations become calls, which are fused into
 * generated loops; the operations that guard their operands narrow the batch instead.
 */
@NullMarked
package org.stoadb.engine.expression.compile;

import org.jspecify.annotations.NullMarked;
