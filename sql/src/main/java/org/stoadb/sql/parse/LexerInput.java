package org.stoadb.sql.parse;

import java.io.IOException;
import java.io.StringReader;

/** The generated lexer meets the end of a text as an exception, several times. These ones cost no stack trace. */
final class LexerInput extends StringReader {
    private static final class End extends IOException {
        private static final long serialVersionUID = 1;

        @Override
        public synchronized Throwable fillInStackTrace() {
            return this;
        }
    }

    LexerInput(String text) {
        super(text);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        if (count < 0) {
            throw new End();
        }
        return count;
    }
}
