package org.stoadb.engine.table;

import org.jspecify.annotations.Nullable;
import org.stoadb.storage.encoding.Compression;
import org.stoadb.storage.file.BlockWriter;

/**
 * Where a table's new chunks go.
 *
 * @param writer null for a temporary table, which keeps its vectors on the heap
 */
public record Destination(@Nullable BlockWriter writer, Compression compression) {}
