/** Functions on lists, structs and maps. Most work on their {@link org.stoadb.engine.nested.Parts} undecoded. */
@NullMarked
package org.stoadb.engine.function.nested;

import org.jspecify.annotations.NullMarked;
