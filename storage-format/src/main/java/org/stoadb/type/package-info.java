/** SQL types, and the four physical forms that hold their values. */
@NullMarked
package org.stoadb.type;

import org.jspecify.annotations.NullMarked;
