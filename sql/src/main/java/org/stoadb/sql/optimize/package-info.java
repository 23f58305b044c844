/** The way from Calcite's relational tree to a plan that the engine runs. */
@NullMarked
package org.stoadb.sql.optimize;

import org.jspecify.annotations.NullMarked;
