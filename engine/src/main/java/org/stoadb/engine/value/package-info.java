/** Arithmetic on values as they are held: 128-bit integers, calendars, intervals and UTF-8. */
@NullMarked
package org.stoadb.engine.value;

import org.jspecify.annotations.NullMarked;
