package org.stoadb.engine.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;

/** A file or stream as UTF-8 text: uncompressed, decoded, and past its byte order mark and the lines to skip. */
final class CsvInput {
    private static final String STANDARD_INPUT = "/dev/stdin";
    private static final int HEAD_BYTES = 64 << 10;
    private static final int HEAD_LINES = 16;

    private final String path;
    private final CsvOptions options;
    private final QueryContext context;
    private final boolean reopens;

    /** Opened, and not yet read. */
    private @Nullable InputStream unread;

    private @Nullable FileChannel copy;

    /**
     * The first lines.
     *
     * @param whole whether nothing follows; if something does, the last line may be cut
     */
    record Head(byte[] text, boolean whole) {}

    /** What is opened here is closed with the context. */
    CsvInput(String path, CsvOptions options, QueryContext context) {
        this.path = path;
        this.options = options;
        this.context = context;
        this.reopens = !path.equals(STANDARD_INPUT) && !path.startsWith("/dev/fd/") && new File(path).isFile();
    }

    String name() {
        return path;
    }

    /** The size of the file, which the text's may exceed, or 0 for a stream. */
    long storedBytes() {
        return reopens ? new File(path).length() : 0;
    }

    /** Looks at the start without using it up. */
    Head head() {
        try {
            InputStream text = open();
            ByteArrayOutputStream read = new ByteArrayOutputStream();
            for (int size = HEAD_BYTES; ; size *= 4) {
                IOUtils.copyLarge(text, read, 0, size - read.size());
                byte[] head = read.toByteArray();
                if (head.length < size || size >= BlockReader.MAX_RECORD_BYTES || hasEnoughLines(head)) {
                    InputStream again = new ByteArrayInputStream(head);
                    unread = head.length < size ? again : new SequenceInputStream(again, text);
                    return new Head(head, head.length < size);
                }
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Lets the text be opened again after it has been read. A stream is copied to a temporary file for that. */
    void keepForRereading() {
        if (reopens || copy != null) {
            return;
        }
        try {
            FileChannel file = FileChannel.open(Files.createTempFile("stoa-", ".csv"), READ, WRITE, DELETE_ON_CLOSE);
            closeWithContext(file);
            InputStream text = open();
            while (IOUtils.copyLarge(text, Channels.newOutputStream(file), 0, 1 << 20, new byte[HEAD_BYTES]) > 0) {
                context.checkCancelled();
            }
            copy = file;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    InputStream open() throws IOException {
        InputStream text = unread;
        unread = null;
        if (text != null) {
            return text;
        } else if (copy != null) {
            return new ChannelStream(copy);
        }
        InputStream stored =
                path.equals(STANDARD_INPUT) ? CloseShieldInputStream.wrap(System.in) : new FileInputStream(path);
        closeWithContext(stored);
        return skipLines(decode(uncompress(new BufferedInputStream(stored))));
    }

    StoaException failure(IOException cause) {
        if (cause instanceof FileNotFoundException) {
            return SqlState.IO_ERROR.error("cannot open " + cause.getMessage(), cause);
        } else if (cause instanceof CharacterCodingException) {
            return SqlState.INVALID_CHARACTER.error(
                    path + " is not valid in the encoding that its byte order mark or the encoding option names",
                    cause);
        }
        String reason = cause instanceof EOFException ? "it is cut short" : cause.getMessage();
        return SqlState.IO_ERROR.error("cannot read " + path + ": " + reason, cause);
    }

    private InputStream uncompress(InputStream stored) throws IOException {
        stored.mark(2);
        int magic = stored.read() | stored.read() << 8;
        stored.reset();
        if (magic != GZIPInputStream.GZIP_MAGIC) {
            return stored;
        }
        // GZIPInputStream stops between joined archives if a pipe has no bytes ready at that moment.
        InputStream neverIdle = new BufferedInputStream(stored) {
            @Override
            public synchronized int available() {
                return 1;
            }
        };
        InputStream uncompressed = new GZIPInputStream(neverIdle, HEAD_BYTES);
        closeWithContext(uncompressed);
        return uncompressed;
    }

    private InputStream decode(InputStream bytes) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        Charset charset = marked.hasBOM()
                ? Charset.forName(marked.getBOMCharsetName())
                : Objects.requireNonNullElse(options.encoding, UTF_8);
        return charset.equals(UTF_8)
                ? marked
                : ReaderInputStream.builder()
                        .setReader(new InputStreamReader(marked, charset.newDecoder()))
                        .setCharset(UTF_8)
                        .get();
    }

    private InputStream skipLines(InputStream unbuffered) throws IOException {
        InputStream text = new BufferedInputStream(unbuffered);
        long lines = Objects.requireNonNullElse(options.skip, 0L);
        for (int character; lines > 0 && (character = text.read()) >= 0; ) {
            text.mark(1);
            if (character == '\r' && text.read() != '\n') {
                text.reset();
            }
            lines -= Dialect.isLineEnd(character) ? 1 : 0;
        }
        return text;
    }

    private static boolean hasEnoughLines(byte[] head) {
        int lines = 0;
        for (int at = 1; at < head.length && lines < HEAD_LINES; at++) {
            lines += Dialect.isLineEnd(head[at]) && !Dialect.isLineEnd(head[at - 1]) ? 1 : 0;
        }
        return lines == HEAD_LINES;
    }

    private void closeWithContext(Closeable resource) {
        context.onClose(() -> IOUtils.closeQuietly(resource));
    }
}
