/** Chooses by cost the order of joins, their build sides, and where to aggregate. */
@NullMarked
package org.stoadb.sql.optimize.joinorder;

import org.jspecify.annotations.NullMarked;
