/** Tables as immutable lists of row groups: how they are read, and how one version is made from another. */
@NullMarked
package org.stoadb.engine.table;

import org.jspecify.annotations.NullMarked;
