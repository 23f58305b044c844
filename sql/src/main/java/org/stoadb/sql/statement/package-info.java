/**
 * A statement's life: the parser makes a {@link org.stoadb.sql.statement.Statement}, which binds to a catalog to give a
 * {@link org.stoadb.sql.statement.Command}, which can run many times. The subpackages hold the kinds of statement.
 */
@NullMarked
package org.stoadb.sql.statement;

import org.jspecify.annotations.NullMarked;
