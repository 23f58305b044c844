package org.stoadb.engine.csv;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * Cuts a stream into blocks at line ends that are outside quotes. This is the only serial step of a scan, so it looks
 * at nothing but quotes, and at few of those.
 */
final class BlockReader {
    static final int MAX_RECORD_BYTES = 64 << 20;

    /** Small enough to be in the cache still when it is searched. */
    private static final int PIECE_BYTES = 64 << 10;

    private static final int LOOK_BACK_BYTES = 2048;

    private final InputStream input;
    private final Dialect dialect;
    private final int blockBytes;
    private byte[] carried = {};
    private boolean exhausted;
    private int filled;
    private boolean quoted;
    private int closedAt;

    BlockReader(InputStream input, Dialect dialect, int blockBytes) {
        this.input = input;
        this.dialect = dialect;
        this.blockBytes = blockBytes;
    }

    /** Fills the block with the next records, or returns false if there are none. */
    boolean read(Block block) throws IOException {
        block.ensureCapacity(carried.length);
        System.arraycopy(carried, 0, block.data, 0, carried.length);
        filled = carried.length;
        quoted = false;
        closedAt = Integer.MIN_VALUE;
        int at = 0;
        while (at < blockBytes - 1 && (at < filled || readPiece(block))) {
            int to = Math.min(filled, blockBytes - 1);
            followQuotes(block.data, at, to);
            at = to;
        }
        int end = endOfRecord(block, at);
        block.overlong = end - at >= MAX_RECORD_BYTES;
        exhausted |= block.overlong;
        carried = Arrays.copyOfRange(block.data, end, block.overlong ? end : filled);
        block.endAt(end);
        return end > 0;
    }

    private int endOfRecord(Block block, int from) throws IOException {
        int at = from;
        while (at - from < MAX_RECORD_BYTES && (at < filled || readPiece(block))) {
            byte character = block.data[at++];
            if (character == dialect.quote()) {
                passQuote(block.data, at - 1);
            } else if (!quoted && Dialect.isLineEnd(character)) {
                boolean pair = character == '\r' && (at < filled || readPiece(block)) && block.data[at] == '\n';
                return pair ? at + 1 : at;
            }
        }
        return at;
    }

    private boolean readPiece(Block block) throws IOException {
        if (exhausted) {
            return false;
        }
        int pieceBytes = Math.min(PIECE_BYTES, blockBytes);
        // Streams of unknown length are mostly short. One that is not gets its whole buffer in one step.
        block.ensureCapacity(
                filled < 4 * PIECE_BYTES ? filled + pieceBytes : Math.max(filled, blockBytes) + pieceBytes);
        int count = input.readNBytes(block.data, filled, pieceBytes);
        filled += count;
        exhausted = count < pieceBytes;
        return count > 0;
    }

    private void followQuotes(byte[] data, int from, int to) {
        int quote = dialect.quote();
        if (quote == Dialect.NONE) {
            return;
        }
        int start = Math.max(from, to - LOOK_BACK_BYTES);
        int resume = from;
        for (int at = start + 1; resume == from && (at = ByteTests.indexOf(data, at, to, quote)) < to - 1; at++) {
            if (endsOutsideQuotes(data, at)) {
                quoted = false;
                resume = at + 1;
            }
        }
        for (int at = resume; (at = ByteTests.indexOf(data, at, to, quote)) < to; at++) {
            passQuote(data, at);
        }
    }

    /** A lone quote after an ordinary character either closes a field or is in no quotes, whatever came before. */
    private boolean endsOutsideQuotes(byte[] data, int quoteAt) {
        byte before = data[quoteAt - 1];
        return data[quoteAt + 1] != dialect.quote()
                && before != dialect.quote()
                && before != dialect.escape()
                && !dialect.opensField(data, quoteAt);
    }

    private void passQuote(byte[] data, int at) {
        if (!quoted) {
            quoted = closedAt == at - 1 || dialect.opensField(data, at);
        } else if (!dialect.isEscaped(data, at)) {
            quoted = false;
            closedAt = at;
        }
    }
}
