/** The errors that users see. */
@NullMarked
package org.stoadb.error;

import org.jspecify.annotations.NullMarked;
