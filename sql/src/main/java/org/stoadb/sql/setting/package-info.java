/** The settings of a session, which come from a URL, from properties or from SET. */
@NullMarked
package org.stoadb.sql.setting;

import org.jspecify.annotations.NullMarked;
