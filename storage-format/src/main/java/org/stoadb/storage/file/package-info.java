/**
 * The database file: a tree of immutable, checksummed blocks, whose root a commit replaces atomically. It knows nothing
 * of what the blocks hold. {@code docs/file-format.md} gives the bytes.
 */
@NullMarked
package org.stoadb.storage.file;

import org.jspecify.annotations.NullMarked;
