package org.stoadb.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;

/** What one run of the shell gave. */
record ShellRun(int status, String out, String errors) {
    static ShellRun of(String input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        InputStream original = System.in;
        System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
        try {
            int status = Main.run(arguments, out, new PrintStream(errors, true, UTF_8), false);
            return new ShellRun(status, out.toString(UTF_8), errors.toString(UTF_8));
        } finally {
            System.setIn(original);
        }
    }
}
