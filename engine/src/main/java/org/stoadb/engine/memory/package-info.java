/** The one memory budget that all running queries of a database share. */
@NullMarked
package org.stoadb.engine.memory;

import org.jspecify.annotations.NullMarked;
