/** The engine's functions and SQL's special forms as Calcite operators, which Calcite checks but never rewrites. */
@NullMarked
package org.stoadb.sql.operator;

import org.jspecify.annotations.NullMarked;
