/** The plan nodes that need no table of their own: filters, projections, literal rows, unions and shared subplans. */
@NullMarked
package org.stoadb.engine.relational;

import org.jspecify.annotations.NullMarked;
