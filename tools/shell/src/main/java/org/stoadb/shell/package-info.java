/** The command-line shell: flags, scripts, dot-commands and the prompt. */
@NullMarked
package org.stoadb.shell;

import org.jspecify.annotations.NullMarked;
