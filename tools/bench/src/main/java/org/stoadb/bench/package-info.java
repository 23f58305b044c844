/** Runs whole queries on Stoa and on DuckDB, and compares their answers and times. */
@NullMarked
package org.stoadb.bench;

import org.jspecify.annotations.NullMarked;
