/** Streams of longs, which nest, and which the chunks of every form are built from. */
@NullMarked
package org.stoadb.storage.encoding.integer;

import org.jspecify.annotations.NullMarked;
