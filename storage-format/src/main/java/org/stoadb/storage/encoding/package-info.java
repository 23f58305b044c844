/** Column chunks: how a row group's values of one column become bytes, and how they are read and filtered. */
@NullMarked
package org.stoadb.storage.encoding;

import org.jspecify.annotations.NullMarked;
