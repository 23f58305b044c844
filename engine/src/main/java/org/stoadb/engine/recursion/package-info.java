/** Recursive queries. */
@NullMarked
package org.stoadb.engine.recursion;

import org.jspecify.annotations.NullMarked;
