/** The types and relational nodes that Stoa adds to Calcite's. */
@NullMarked
package org.stoadb.sql.logical;

import org.jspecify.annotations.NullMarked;
