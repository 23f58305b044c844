/** The ways in which the shell prints a result. A new one is a {@code Printer} and a line in {@code Mode}. */
@NullMarked
package org.stoadb.shell.print;

import org.jspecify.annotations.NullMarked;
