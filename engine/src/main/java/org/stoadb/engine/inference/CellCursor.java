package org.stoadb.engine.inference;

import org.stoadb.type.Bytes;

/** A position in a cell, from which a subclass reads one kind of value. */
abstract class CellCursor {
    byte[] text = {};
    int at;
    int end;

    final void begin(Bytes cell) {
        text = cell.array();
        at = cell.start();
        end = cell.end();
    }

    /** The next byte, or -1 at the end. */
    final int peek() {
        return at < end ? text[at] & 0xFF : -1;
    }

    final boolean take(int character) {
        if (peek() != character) {
            return false;
        }
        at++;
        return true;
    }

    final boolean take(Bytes sequence) {
        if (end - at < sequence.length() || !sequence.equals(new Bytes(text, at, sequence.length()))) {
            return false;
        }
        at += sequence.length();
        return true;
    }

    /** Passes over digits and returns how many there were. */
    final int skipDigits() {
        int from = at;
        int to = from;
        while (to < end && Cells.isDigit(text[to])) {
            to++;
        }
        at = to;
        return to - from;
    }

    /** The value of the digits just passed, which must be few. */
    final int lastDigits(int count) {
        int value = 0;
        for (int i = at - count; i < at; i++) {
            value = value * 10 + text[i] - '0';
        }
        return value;
    }
}
