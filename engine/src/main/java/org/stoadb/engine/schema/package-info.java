/** What users declare: tables, columns, constraints, indexes and views. Names keep their case and ignore it. */
@NullMarked
package org.stoadb.engine.schema;

import org.jspecify.annotations.NullMarked;
