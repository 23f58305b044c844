/** Regular expressions in RE2's syntax, matched in time that grows only in step with the text. */
@NullMarked
package org.stoadb.engine.function.regex;

import org.jspecify.annotations.NullMarked;
