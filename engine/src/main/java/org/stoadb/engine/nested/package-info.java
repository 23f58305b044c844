/** Lists, structs and maps: how they are held as bytes, and the plans that make rows of lists and of series. */
@NullMarked
package org.stoadb.engine.nested;

import org.jspecify.annotations.NullMarked;
