package org.stoadb.engine.csv;

/**
 * The characters that give a file its structure. A line ends with LF, CR or both.
 *
 * @param escape what may stand before a quote inside quotes; a doubled quote is always understood
 * @param padded whether spaces around fields are no part of them
 */
record Dialect(int delimiter, int quote, int escape, boolean padded) {
    /** A character that equals no byte. */
    static final int NONE = 256;

    static boolean isLineEnd(int character) {
        return character == '\n' || character == '\r';
    }

    /** Whether a quote met outside quotes opens a field. Any other, such as an inch mark, is just a character. */
    boolean opensField(byte[] data, int quoteAt) {
        int before = quoteAt - 1;
        while (padded && before >= 0 && data[before] == ' ' && delimiter != ' ') {
            before--;
        }
        return before < 0 || data[before] == delimiter || isLineEnd(data[before]);
    }

    /** Whether a quote met inside quotes follows an escape that is not itself escaped. */
    boolean isEscaped(byte[] data, int quoteAt) {
        int first = quoteAt;
        while (data[first - 1] == escape) {
            first--;
        }
        return (quoteAt - first) % 2 == 1;
    }

    String delimiterName() {
        return delimiter == NONE ? "none" : delimiter == '\t' ? "tab" : "'" + (char) delimiter + "'";
    }
}
