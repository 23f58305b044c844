package org.stoadb.storage.encoding;

import org.jspecify.annotations.Nullable;
import org.stoadb.storage.encoding.text.TextEncoder;

/** How to encode one column, and what its earlier chunks have taught. The threads that load the column share one. */
public final class ColumnEncoding {
    final Compression compression;
    final @Nullable SharedDictionary dictionary;
    final TextEncoder text;

    /** Without a shared dictionary, every chunk stands alone. */
    public ColumnEncoding(Compression compression, @Nullable SharedDictionary dictionary) {
        this.compression = compression;
        this.dictionary = dictionary;
        this.text = new TextEncoder(compression == Compression.ZSTD);
    }
}
