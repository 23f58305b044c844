package org.stoadb.engine.join;

/**
 * Two columns that must be equal. They must be held alike: in one form, and decimals at one scale.
 *
 * @param nullSafe whether NULL matches NULL
 */
public record JoinKey(int probeColumn, int buildColumn, boolean nullSafe) {
    @Override
    public String toString() {
        return "#" + probeColumn + (nullSafe ? " <=> #" : " = #") + buildColumn;
    }
}
