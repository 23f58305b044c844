/**
 * Functions on dates, times, timestamps and intervals. One that reads the calendar takes a TIMESTAMPTZ as the session's
 * clocks show it.
 */
@NullMarked
package org.stoadb.engine.function.time;

import org.jspecify.annotations.NullMarked;
