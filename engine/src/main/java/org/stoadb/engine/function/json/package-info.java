/** Functions that read and write JSON, which is held as VARCHAR. */
@NullMarked
package org.stoadb.engine.function.json;

import org.jspecify.annotations.NullMarked;
