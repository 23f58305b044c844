/** The rows that flow between operators, a few thousand at a time. */
@NullMarked
package org.stoadb.engine.batch;

import org.jspecify.annotations.NullMarked;
