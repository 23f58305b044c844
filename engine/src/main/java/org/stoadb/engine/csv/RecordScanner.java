package org.stoadb.engine.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import java.util.Locale;
import org.stoadb.error.SqlState;
import org.stoadb.type.Words;

/**
 * Finds the fields of a block's records. It marks, 64 bytes at a time, the bytes that may give structure, and visits
 * only those. Fields go into numbered slots as ranges of the block, without their quotes.
 */
final class RecordScanner {
    static final int MAX_COLUMNS = 100_000;

    private final Dialect dialect;
    private final int delimiter;
    private final int quote;
    private final long delimiters;
    private final long quotes;
    private final CharsetDecoder decoder = UTF_8.newDecoder();
    private final CharBuffer decoded = CharBuffer.allocate(4096);

    private Block block = new Block();
    private byte[] data = block.data;
    private int position;
    private int lineCount;
    private int fieldStart;

    /** Marks made ahead, in a loop of their own. */
    private final long[] window = new long[64];

    private int windowStart;
    private int marksStart;
    private long marks;
    private long bytesSeen;

    /** The start and end of each slot, side by side. */
    private int[] bounds = new int[256];

    private int slotCount;
    private boolean anyEscape;

    RecordScanner(Dialect dialect) {
        this.dialect = dialect;
        this.delimiter = dialect.delimiter();
        this.quote = dialect.quote();
        this.delimiters = ByteTests.repeat(delimiter);
        this.quotes = ByteTests.repeat(quote);
    }

    void begin(Block records) {
        block = records;
        data = records.data;
        position = 0;
        lineCount = 0;
        bytesSeen = 0;
        marksStart = 0;
        markWindow(0);
        marks = window[0];
    }

    boolean hasNext() {
        return position < block.length;
    }

    byte[] data() {
        return data;
    }

    int position() {
        return position;
    }

    /** How many lines have been passed. */
    int lineCount() {
        return lineCount;
    }

    int[] bounds() {
        return bounds;
    }

    /** Whether a field scanned since {@link #clear} needs {@link #unescape}. */
    boolean anyEscape() {
        return anyEscape;
    }

    void clear() {
        slotCount = 0;
        anyEscape = false;
    }

    /** Frees the last slots. */
    void drop(int slots) {
        slotCount -= slots;
    }

    /** Whether the field that starts there was in quotes. */
    boolean isQuoted(int start) {
        return start > 0 && data[start - 1] == quote;
    }

    /** Puts the fields of the next record into the next slots, and returns how many there are. */
    int next() {
        int firstSlot = slotCount;
        fieldStart = position;
        while (true) {
            int at = addDelimited(firstSlot);
            if (Dialect.isLineEnd(data[at])) {
                add(fieldStart, at);
                return endRecord(at, firstSlot);
            } else if (data[at] == quote && dialect.opensField(data, at)) {
                int end = addQuoted(at, firstSlot);
                if (data[end] != delimiter) {
                    return endRecord(end, firstSlot);
                }
                fieldStart = end + 1;
            }
        }
    }

    /** Adds fields for as long as the marks are delimiters, and returns the first mark that is none. */
    private int addDelimited(int firstSlot) {
        byte[] text = data;
        int start = fieldStart;
        int index = 2 * slotCount;
        while (true) {
            if (bounds.length - index < 2 * Long.SIZE) {
                grow(index / 2 - firstSlot);
            }
            int[] slots = bounds;
            int base = marksStart;
            for (long left = marks; left != 0; left &= left - 1) {
                int at = base + Long.numberOfTrailingZeros(left);
                if (text[at] != delimiter) {
                    marks = left & (left - 1);
                    slotCount = index / 2;
                    fieldStart = start;
                    return at;
                }
                slots[index++] = start;
                slots[index++] = at;
                start = at + 1;
            }
            markNextBytes();
        }
    }

    /** Copies a quoted field without its escapes, and returns where the copy ends. */
    int unescape(int start, int end, byte[] target, int targetStart) {
        int to = targetStart;
        for (int at = start; at < end; at++) {
            boolean escapes = data[at] == quote
                    || (data[at] == dialect.escape() && (data[at + 1] == quote || data[at + 1] == data[at]));
            at += escapes ? 1 : 0;
            target[to++] = data[at];
        }
        return to;
    }

    /** Throws unless the bytes from there up to the position are UTF-8. */
    void checkEncoding(int from, int linesBefore) {
        if ((bytesSeen & Words.HIGH_BITS) == 0) {
            return;
        }
        ByteBuffer bytes = ByteBuffer.wrap(data, from, position - from);
        CoderResult result;
        do {
            result = decoder.reset().decode(bytes, decoded.clear(), true);
        } while (result.isOverflow());
        if (result.isError()) {
            throw new BadRecord(
                    SqlState.INVALID_CHARACTER,
                    linesBefore,
                    String.format(
                            Locale.ROOT,
                            "byte 0x%02X is not valid UTF-8; name the file's encoding option, such as 'windows-1252'",
                            bytes.get()));
        }
    }

    private int nextMark() {
        while (marks == 0) {
            markNextBytes();
        }
        int at = marksStart + Long.numberOfTrailingZeros(marks);
        marks &= marks - 1;
        return at;
    }

    private void markNextBytes() {
        marksStart += Long.SIZE;
        int word = (marksStart - windowStart) / Long.SIZE;
        if (word == window.length) {
            markWindow(marksStart);
            word = 0;
        }
        marks = window[word];
    }

    private void markWindow(int start) {
        windowStart = start;
        int words = Math.min(window.length, (block.length - start) / Long.SIZE + 1);
        for (int word = 0; word < words; word++) {
            window[word] = marksAt(start + word * Long.SIZE);
        }
    }

    /** A bit for each delimiter, quote and line end in 64 bytes, and for the control characters below CR. */
    private long marksAt(int start) {
        byte[] text = data;
        long found = 0;
        long seen = 0;
        for (int offset = 0; offset < Long.SIZE; offset += Long.BYTES) {
            long word = Words.getWhole(text, start + offset);
            long ascii = word & ~Words.HIGH_BITS;
            long ordinary = ByteTests.differ(ascii, delimiters)
                    & ByteTests.differ(ascii, quotes)
                    & ByteTests.above(ascii, '\r');
            found |= ByteTests.gather(~(ordinary | word) & Words.HIGH_BITS) << offset;
            seen |= word;
        }
        bytesSeen |= seen;
        return found;
    }

    /** There is room, since {@link #addDelimited} makes it for every mark of 64 bytes. */
    private void add(int start, int end) {
        bounds[2 * slotCount] = start;
        bounds[2 * slotCount++ + 1] = end;
    }

    private void grow(int fieldsOfRecord) {
        if (fieldsOfRecord > MAX_COLUMNS) {
            throw new BadRecord(SqlState.LIMIT_EXCEEDED, lineCount, "there are more than 100,000 fields");
        }
        bounds = Arrays.copyOf(bounds, 2 * bounds.length);
    }

    private int endRecord(int lineEnd, int firstSlot) {
        position = passLineEnd(lineEnd) + 1;
        if (block.overlong && !hasNext()) {
            throw new BadRecord(SqlState.LIMIT_EXCEEDED, lineCount - 1, "the record is longer than 64 MB");
        }
        if (dialect.padded()) {
            trimFrom(firstSlot);
        }
        return slotCount - firstSlot;
    }

    /** Returns the place of the line end's last byte. */
    private int passLineEnd(int at) {
        lineCount++;
        return data[at] == '\r' && data[at + 1] == '\n' ? nextMark() : at;
    }

    /** Adds the field that a quote opens, and returns the place of the delimiter or line end after it. */
    private int addQuoted(int opening, int firstSlot) {
        int openingLine = lineCount;
        int closing = closingQuote(openingLine);
        add(opening + 1, closing);
        int end = closing + 1;
        while (data[end] == ' ' && delimiter != ' ') {
            end++;
        }
        if (data[end] != delimiter && !Dialect.isLineEnd(data[end])) {
            throw new BadRecord(
                    SqlState.BAD_FILE_FORMAT,
                    openingLine,
                    "text follows the quote that closes field " + (slotCount - firstSlot)
                            + "; a quote inside quotes must be doubled, unless the escape or quote option is set");
        }
        anyEscape |= dialect.escape() != Dialect.NONE;
        return nextMark();
    }

    private int closingQuote(int openingLine) {
        while (true) {
            int at = nextMark();
            if (data[at] == quote && !dialect.isEscaped(data, at)) {
                if (data[at + 1] != quote) {
                    return at;
                }
                anyEscape = true;
                nextMark();
            } else if (Dialect.isLineEnd(data[at]) && passLineEnd(at) + 1 == block.length) {
                throw new BadRecord(
                        SqlState.BAD_FILE_FORMAT,
                        openingLine,
                        "a quote opens here and is " + (block.overlong ? "not closed within 64 MB" : "never closed"));
            }
        }
    }

    private void trimFrom(int firstSlot) {
        for (int index = 2 * firstSlot; index < 2 * slotCount; index += 2) {
            if (!isQuoted(bounds[index])) {
                while (bounds[index] < bounds[index + 1] && data[bounds[index]] == ' ') {
                    bounds[index]++;
                }
                while (bounds[index] < bounds[index + 1] && data[bounds[index + 1] - 1] == ' ') {
                    bounds[index + 1]--;
                }
            }
        }
    }
}
