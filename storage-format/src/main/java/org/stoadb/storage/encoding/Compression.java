package org.stoadb.storage.encoding;

/** How much decoding time to trade for size. */
public enum Compression {
    /** Encodings that queries run on directly, and LZ4 for text that it shrinks far more. Needs no native code. */
    DEFAULT,
    /** Zstandard over each chunk that it shrinks, for archives. */
    ZSTD
}
