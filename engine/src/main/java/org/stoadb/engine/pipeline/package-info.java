/** How a plan runs: pipelines of cursors over morsels, the threads that drive them, and a query's context. */
@NullMarked
package org.stoadb.engine.pipeline;

import org.jspecify.annotations.NullMarked;
