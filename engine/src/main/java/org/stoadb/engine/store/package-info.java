/** An open database and its transactions: snapshots for any number of readers, and one writer at a time. */
@NullMarked
package org.stoadb.engine.store;

import org.jspecify.annotations.NullMarked;
