/** JSON held as text: checking it, finding values in it by path, and writing SQL values as it. */
@NullMarked
package org.stoadb.engine.json;

import org.jspecify.annotations.NullMarked;
