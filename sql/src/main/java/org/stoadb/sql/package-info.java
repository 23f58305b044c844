/** What every front end uses: open a {@link org.stoadb.sql.Database}, connect a session, and run statements. */
@NullMarked
package org.stoadb.sql;

import org.jspecify.annotations.NullMarked;
