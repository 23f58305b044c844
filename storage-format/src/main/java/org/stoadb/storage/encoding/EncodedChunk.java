package org.stoadb.storage.encoding;

import org.stoadb.storage.statistics.ChunkStatistics;
import org.stoadb.type.Bytes;

/**
 * A column chunk ready to be stored.
 *
 * @param bytes valid until the encoder is next used
 * @param usesSharedDictionary whether the bytes hold codes into the column's {@link SharedDictionary}
 */
public record EncodedChunk(Bytes bytes, ChunkStatistics statistics, boolean usesSharedDictionary) {}
