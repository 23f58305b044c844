/** The registry of scalar functions and operators, and the choice among a name's overloads. */
@NullMarked
package org.stoadb.engine.function;

import org.jspecify.annotations.NullMarked;
