/** Rows put aside by the hash of their keys: in memory while the budget has room, and then in temporary files. */
@NullMarked
package org.stoadb.engine.spill;

import org.jspecify.annotations.NullMarked;
