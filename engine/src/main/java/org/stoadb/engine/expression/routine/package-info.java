/** The two ways to write the code behind a function: as a method on one row's values, or over whole vectors. */
@NullMarked
package org.stoadb.engine.expression.routine;

import org.jspecify.annotations.NullMarked;
