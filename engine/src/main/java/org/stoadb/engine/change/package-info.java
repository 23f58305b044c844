/** What one statement does to one table's rows or definition, with its constraints enforced. */
@NullMarked
package org.stoadb.engine.change;

import org.jspecify.annotations.NullMarked;
