/** What the database tells about itself: {@code information_schema}, SHOW and DESCRIBE. */
@NullMarked
package org.stoadb.sql.statement.system;

import org.jspecify.annotations.NullMarked;
