package org.stoadb.engine.join.inequality;

import org.stoadb.engine.expression.Comparison.Operator;
import org.stoadb.engine.sort.SortKey;

/** {@code <}, {@code <=}, {@code >} or {@code >=} between a column of each side, which are held alike. */
public record Inequality(int leftColumn, Operator operator, int rightColumn) {
    /** The order of the right side in which the rows that match any one value come first. */
    SortKey matchesFirst() {
        return new SortKey(rightColumn, operator == Operator.LESS || operator == Operator.LESS_OR_EQUAL, false);
    }

    boolean admitsEqual() {
        return operator == Operator.LESS_OR_EQUAL || operator == Operator.GREATER_OR_EQUAL;
    }

    @Override
    public String toString() {
        return "#" + leftColumn + (matchesFirst().descending() ? " <" : " >") + (admitsEqual() ? "= #" : " #")
                + rightColumn;
    }
}
