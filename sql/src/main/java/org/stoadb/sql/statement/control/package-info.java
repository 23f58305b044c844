/** Statements about the session and about other statements: transactions, settings and EXPLAIN. */
@NullMarked
package org.stoadb.sql.statement.control;

import org.jspecify.annotations.NullMarked;
