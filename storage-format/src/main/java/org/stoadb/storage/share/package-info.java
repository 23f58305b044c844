/** How the processes and class loaders that have one file open take turns to write, and keep each other's snapshots. */
@NullMarked
package org.stoadb.storage.share;

import org.jspecify.annotations.NullMarked;
