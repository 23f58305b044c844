/** Statements that create, alter and drop. They look names up when they run, holding the turn to write. */
@NullMarked
package org.stoadb.sql.statement.define;

import org.jspecify.annotations.NullMarked;
