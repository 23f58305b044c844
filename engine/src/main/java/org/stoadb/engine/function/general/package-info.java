/** Functions that belong to no one type: choices among values, encodings, hashes and random values. */
@NullMarked
package org.stoadb.engine.function.general;

import org.jspecify.annotations.NullMarked;
