package org.stoadb.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;

/** Where results go: standard output, or the file that .output or .once has named. */
final class Output implements AutoCloseable {
    private final OutputStream standard;
    private @Nullable OutputStream file;
    private boolean once;

    Output(OutputStream standard) {
        this.standard = new BufferedOutputStream(standard);
    }

    static boolean isClosedPipe(RuntimeException failure) {
        return failure instanceof UncheckedIOException
                && String.valueOf(failure.getMessage()).contains("Broken pipe");
    }

    void write(Bytes text) {
        try {
            current().write(text.array(), text.start(), text.length());
        } catch (IOException e) {
            throw failure(e);
        }
    }

    void printLine(String text) {
        write(Bytes.of((text + "\n").getBytes(UTF_8)));
    }

    void redirect(String path, boolean forOneCommand) {
        close();
        try {
            file = new BufferedOutputStream(new FileOutputStream(path));
            once = forOneCommand;
        } catch (IOException e) {
            throw SqlState.IO_ERROR.error("cannot write " + e.getMessage(), e);
        }
    }

    /** Runs a command, after which its output is flushed and an earlier .once is over. */
    void during(Runnable command) {
        OutputStream temporary = once ? file : null;
        once = false;
        try {
            command.run();
        } finally {
            if (temporary != null && temporary == file) {
                close();
            }
            flush();
        }
    }

    void flush() {
        try {
            current().flush();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Goes back to standard output. */
    @Override
    public void close() {
        try (OutputStream closing = file) {
            file = null;
            standard.flush();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private OutputStream current() {
        return file == null ? standard : file;
    }

    private static UncheckedIOException failure(IOException cause) {
        return new UncheckedIOException("cannot write the output: " + cause.getMessage(), cause);
    }
}
