/** The planner's relational algebra, in which a column keeps one id throughout a query. */
@NullMarked
package org.stoadb.sql.optimize.algebra;

import org.jspecify.annotations.NullMarked;
