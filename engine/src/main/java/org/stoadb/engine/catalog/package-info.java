/** The schemas, tables and views of one snapshot, and the rules that hold between them. */
@NullMarked
package org.stoadb.engine.catalog;

import org.jspecify.annotations.NullMarked;
