package org.stoadb.sql.operator;

import java.util.Objects;
import org.apache.calcite.rel.type.RelDataType;
import org.jspecify.annotations.Nullable;

/** The function of a {@code RexOver}, with what Calcite's windows cannot say. */
public final class WindowOperator extends AggregateOperator {
    private final int argumentCount;
    private final boolean filtered;
    private final boolean groups;

    public WindowOperator(String name, RelDataType type, int argumentCount, boolean filtered, boolean groups) {
        super(name, type);
        this.argumentCount = argumentCount;
        this.filtered = filtered;
        this.groups = groups;
    }

    public int argumentCount() {
        return argumentCount;
    }

    /** Whether a FILTER condition follows the arguments. */
    public boolean filtered() {
        return filtered;
    }

    /** Whether the frame counts peer groups. */
    public boolean groups() {
        return groups;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WindowOperator that
                && super.equals(that)
                && filtered == that.filtered
                && groups == that.groups;
    }

    @Override
    public int hashCode() {
        return Objects.hash(super.hashCode(), filtered, groups);
    }
}
