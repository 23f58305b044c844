/** Guidance for the JIT compiler. */
@NullMarked
package org.stoadb.jit;

import org.jspecify.annotations.NullMarked;
