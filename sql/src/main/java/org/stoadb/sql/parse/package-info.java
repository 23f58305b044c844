/** SQL text to Calcite's parse tree. The grammar is in {@code src/main/codegen}. */
@NullMarked
package org.stoadb.sql.parse;

import org.jspecify.annotations.NullMarked;
