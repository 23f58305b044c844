/** Guesses at row counts and costs, from the tables' statistics. They choose among plans and never decide an answer. */
@NullMarked
package org.stoadb.sql.optimize.estimate;

import org.jspecify.annotations.NullMarked;
