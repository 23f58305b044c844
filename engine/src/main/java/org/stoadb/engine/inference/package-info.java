/** From cells of text to typed columns, by rules that never change a value: headers, numbers, dates and NULLs. */
@NullMarked
package org.stoadb.engine.inference;

import org.jspecify.annotations.NullMarked;
