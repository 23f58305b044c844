/** Reads Calcite's relational tree into the planner's algebra. */
@NullMarked
package org.stoadb.sql.translate;

import org.jspecify.annotations.NullMarked;
