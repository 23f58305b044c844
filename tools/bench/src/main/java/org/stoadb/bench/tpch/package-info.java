/** The data and queries of TPC-H, from Trino's generator. */
@NullMarked
package org.stoadb.bench.tpch;

import org.jspecify.annotations.NullMarked;
