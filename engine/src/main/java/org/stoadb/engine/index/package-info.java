/** The persistent index from the hashes of keys to the rows that may hold them. */
@NullMarked
package org.stoadb.engine.index;

import org.jspecify.annotations.NullMarked;
