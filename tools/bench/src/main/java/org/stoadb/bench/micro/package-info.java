/** JMH benchmarks of the inner loops. */
@NullMarked
package org.stoadb.bench.micro;

import org.jspecify.annotations.NullMarked;
