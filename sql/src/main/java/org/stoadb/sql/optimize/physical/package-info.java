/** Turns the optimized algebra into the engine's plan nodes. */
@NullMarked
package org.stoadb.sql.optimize.physical;

import org.jspecify.annotations.NullMarked;
