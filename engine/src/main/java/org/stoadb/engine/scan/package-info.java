/** Reading tables: skipping row groups by their statistics, filtering encoded values, and fetching columns late. */
@NullMarked
package org.stoadb.engine.scan;

import org.jspecify.annotations.NullMarked;
