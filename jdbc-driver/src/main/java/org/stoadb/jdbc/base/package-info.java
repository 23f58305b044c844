/** JDBC's boilerplate: overloads, fixed answers and refusals, laid out as tables with one method to a line. */
@NullMarked
package org.stoadb.jdbc.base;

import org.jspecify.annotations.NullMarked;
