package org.stoadb.sql.operator;

import org.apache.calcite.sql.SqlJoin;
import org.jspecify.annotations.Nullable;

/** A SEMI, ANTI or ASOF join, which Calcite validates as the inner or left join that it narrows. */
public final class SpecialJoin extends SqlJoin {
    public enum Variant {
        SEMI,
        ANTI,
        ASOF
    }

    private final Variant variant;

    public SpecialJoin(SqlJoin join, Variant variant) {
        super(
                join.getParserPosition(),
                join.getLeft(),
                join.isNaturalNode(),
                join.getJoinTypeNode(),
                join.getRight(),
                join.getConditionTypeNode(),
                join.getCondition());
        this.variant = variant;
    }

    public static @Nullable Variant variantOf(SqlJoin join) {
        return join instanceof SpecialJoin special ? special.variant : null;
    }

    /** Whether the right side only filters the left one, and adds no columns. */
    public static boolean filters(SqlJoin join) {
        return variantOf(join) == Variant.SEMI || variantOf(join) == Variant.ANTI;
    }
}
