/** Arithmetic, rounding and mathematical functions. */
@NullMarked
package org.stoadb.engine.function.math;

import org.jspecify.annotations.NullMarked;
