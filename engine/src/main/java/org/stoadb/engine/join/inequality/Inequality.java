package org.stoadb.engine.join.inequality;

import org.stoadb.engine.expression.Comparison.Operator;
import org.stoadb.engine.sort.SortKey;
import org.stoadb.vector.Vector;

/** {@code <}, {@code <=}, {@code >} or {@code >=} between a column of each side, which are held alike. */
public record Inequality(int leftColumn, Operator operator, int rightColumn) {
    /** The order of the right side in which the rows that match any one value come first. */
    SortKey matchesFirst() {
        return new SortKey(rightColumn, operator == Operator.LESS || operator == Operator.LESS_OR_EQUAL, false);
    }

    /** Where the matches of a left value end, among right values in the order of {@link #matchesFirst}. */
    int endOfMatches(Vector sorted, int from, int to, Vector left, int leftRow) {
        return left.isNull(leftRow)
                ? from
                : matchesFirst().search(sorted, from, to, SortKey.NO_GUESS, left, leftRow, admitsEqual());
    }

    private boolean admitsEqual() {
        return operator == Operator.LESS_OR_EQUAL || operator == Operator.GREATER_OR_EQUAL;
    }

    @Override
    public String toString() {
        return "#" + leftColumn + (matchesFirst().descending() ? " <" : " >") + (admitsEqual() ? "= #" : " #")
                + rightColumn;
    }
}
