/** {@code java.sql} over a {@link org.stoadb.sql.Session}. */
@NullMarked
package org.stoadb.jdbc;

import org.jspecify.annotations.NullMarked;
