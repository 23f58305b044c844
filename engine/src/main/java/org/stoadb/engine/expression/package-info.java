/** Scalar expressions: their immutable trees, the factories that type them, and the ways to run them on batches. */
@NullMarked
package org.stoadb.engine.expression;

import org.jspecify.annotations.NullMarked;
