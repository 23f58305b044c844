/** Turns correlated sub-queries into plain joins. */
@NullMarked
package org.stoadb.sql.optimize.decorrelate;

import org.jspecify.annotations.NullMarked;
