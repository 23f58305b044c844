/** A validated query to Calcite's relational tree. */
@NullMarked
package org.stoadb.sql.convert;

import org.jspecify.annotations.NullMarked;
