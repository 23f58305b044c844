/** The contract and registry of aggregate functions, and the five basic ones. */
@NullMarked
package org.stoadb.engine.aggregate.function;

import org.jspecify.annotations.NullMarked;
