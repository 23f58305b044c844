/** What JDBC tells about types, results, parameters and the database. */
@NullMarked
package org.stoadb.jdbc.metadata;

import org.jspecify.annotations.NullMarked;
