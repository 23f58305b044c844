/** Rewrites that always pay, and so need no estimates. */
@NullMarked
package org.stoadb.sql.optimize.rewrite;

import org.jspecify.annotations.NullMarked;
