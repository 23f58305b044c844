/** Byte strings that do not repeat enough for a dictionary: plain, as symbols, or in LZ4 blocks. */
@NullMarked
package org.stoadb.storage.encoding.text;

import org.jspecify.annotations.NullMarked;
