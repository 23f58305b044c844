/** Aggregates that describe a distribution: its spread and shape, correlations, quantiles and frequencies. */
@NullMarked
package org.stoadb.engine.aggregate.statistics;

import org.jspecify.annotations.NullMarked;
