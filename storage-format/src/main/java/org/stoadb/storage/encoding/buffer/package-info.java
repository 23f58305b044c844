/** The little-endian bytes of a chunk, as encodings write and read them. */
@NullMarked
package org.stoadb.storage.encoding.buffer;

import org.jspecify.annotations.NullMarked;
