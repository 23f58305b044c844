package org.stoadb.engine.inference;

import org.jspecify.annotations.Nullable;
import org.stoadb.type.DataType;

/** What the dates and times of a column have in common. */
final class DateProfile {
    private boolean dayFirstRuledOut;
    private boolean monthFirstRuledOut;
    private boolean orderMatters;
    private boolean anyShortYear;
    private boolean anyTime;
    private boolean anyBareTime;
    private boolean anyLocal;
    private boolean anyOffset;

    /** Returns false, and notes nothing, for a date that exists in neither order. */
    boolean add(DateText value) {
        boolean dayFirst = value.exists(DateOrder.DAY_FIRST);
        boolean monthFirst = value.readsAlike() ? dayFirst : value.exists(DateOrder.MONTH_FIRST);
        if (!dayFirst && !monthFirst) {
            return false;
        }
        dayFirstRuledOut |= !dayFirst;
        monthFirstRuledOut |= !monthFirst;
        orderMatters |= !value.readsAlike();
        anyShortYear |= value.hasDate && value.shortYear;
        anyTime |= value.hasTime;
        anyBareTime |= !value.hasDate;
        anyLocal |= value.hasDate && !value.hasOffset;
        anyOffset |= value.hasOffset;
        return true;
    }

    void add(DateProfile other) {
        dayFirstRuledOut |= other.dayFirstRuledOut;
        monthFirstRuledOut |= other.monthFirstRuledOut;
        orderMatters |= other.orderMatters;
        anyShortYear |= other.anyShortYear;
        anyTime |= other.anyTime;
        anyBareTime |= other.anyBareTime;
        anyLocal |= other.anyLocal;
        anyOffset |= other.anyOffset;
    }

    /** Whether the values leave open which days they mean. */
    boolean isAmbiguous() {
        return anyShortYear || (orderMatters && order() == null);
    }

    /** The one order that fits every value, or null if both or neither do. */
    @Nullable
    DateOrder order() {
        return dayFirstRuledOut == monthFirstRuledOut
                ? null
                : dayFirstRuledOut ? DateOrder.MONTH_FIRST : DateOrder.DAY_FIRST;
    }

    /** The type that keeps every value, or null if they are of kinds that do not mix. */
    @Nullable
    DataType type() {
        if (anyBareTime) {
            return anyLocal || anyOffset ? null : DataType.TIME;
        } else if (anyOffset) {
            return anyLocal ? null : DataType.TIMESTAMPTZ;
        }
        return anyTime ? DataType.TIMESTAMP : DataType.DATE;
    }
}
