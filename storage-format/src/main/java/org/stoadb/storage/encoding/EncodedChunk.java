package org.stoadb.storage.encoding;

import org.stoadb.storage.statistics.ChunkStatistics;

/**
 * A column chunk ready to be stored.
 *
 * @param usesSharedDictionary whether the bytes hold codes into the column's {@link SharedDictionary}
 */
public record EncodedChunk(byte[] bytes, ChunkStatistics statistics, boolean usesSharedDictionary) {}
