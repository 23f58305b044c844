/** Resolves the names in a query and checks its types, with Calcite's validator. */
@NullMarked
package org.stoadb.sql.validate;

import org.jspecify.annotations.NullMarked;
