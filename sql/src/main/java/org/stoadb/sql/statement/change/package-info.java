/**
 * Statements that change rows. Each becomes a query that finds row ids and new values, and a few calls on {@link
 * org.stoadb.engine.change.TableChange}.
 */
@NullMarked
package org.stoadb.sql.statement.change;

import org.jspecify.annotations.NullMarked;
