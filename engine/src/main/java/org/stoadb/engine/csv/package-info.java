/** Reads delimited text in parallel, from bytes straight into vectors. {@link org.stoadb.engine.csv.CsvScan} is the way in. */
@NullMarked
package org.stoadb.engine.csv;

import org.jspecify.annotations.NullMarked;
