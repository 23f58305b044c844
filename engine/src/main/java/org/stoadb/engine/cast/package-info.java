/** Conversions: between SQL types, to and from text, and to and from Java objects. */
@NullMarked
package org.stoadb.engine.cast;

import org.jspecify.annotations.NullMarked;
