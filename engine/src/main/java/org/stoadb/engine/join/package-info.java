/** Hash joins of every kind, and the filters that their keys send to scans. */
@NullMarked
package org.stoadb.engine.join;

import org.jspecify.annotations.NullMarked;
