/** The one seam through which a database's bytes are read and written. */
@NullMarked
package org.stoadb.storage.disk;

import org.jspecify.annotations.NullMarked;
