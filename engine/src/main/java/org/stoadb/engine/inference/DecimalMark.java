package org.stoadb.engine.inference;

/** What parts a number from its fraction. The other mark may then group thousands. */
public enum DecimalMark {
    POINT('.', ','),
    COMMA(',', '.');

    final char symbol;
    final char grouping;

    DecimalMark(char symbol, char grouping) {
        this.symbol = symbol;
        this.grouping = grouping;
    }
}
