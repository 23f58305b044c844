/** Functions on text, which they count and cut by code point, working on its UTF-8 bytes. */
@NullMarked
package org.stoadb.engine.function.text;

import org.jspecify.annotations.NullMarked;
