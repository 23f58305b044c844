package org.stoadb.engine.aggregate.collecting;

import java.util.Arrays;
import java.util.List;
import org.stoadb.engine.aggregate.function.Accumulator;
import org.stoadb.engine.aggregate.function.Groups;
import org.stoadb.engine.aggregate.function.OrderSensitive;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** The first argument of one row of each group, which is chosen by its place or by a second argument. */
final class ChosenValue implements OrderSensitive {
    enum Rule {
        FIRST,
        LAST,
        LEAST_KEY,
        GREATEST_KEY
    }

    private final Rule rule;
    /** The arguments of the chosen rows. */
    private final Slots[] chosen;

    private boolean[] hasRow = {};

    ChosenValue(Rule rule, List<DataType> types) {
        this.rule = rule;
        this.chosen = types.stream().map(type -> new Slots(type.form())).toArray(Slots[]::new);
    }

    @Override
    public void resize(int capacity) {
        hasRow = Arrays.copyOf(hasRow, capacity);
        for (Slots slots : chosen) {
            slots.resize(capacity);
        }
    }

    @Override
    public void add(Vector[] arguments, Groups groups) {
        int[] ids = groups.ids();
        for (int i = 0; i < groups.rowCount(); i++) {
            offer(ids[i], arguments, i);
        }
        compact();
    }

    @Override
    public void merge(Accumulator other, int[] otherGroups, int[] groups, int count) {
        ChosenValue that = (ChosenValue) other;
        Vector[] arguments = Arrays.stream(that.chosen).map(Slots::values).toArray(Vector[]::new);
        for (int i = 0; i < count; i++) {
            if (that.hasRow[otherGroups[i]]) {
                offer(groups[i], arguments, otherGroups[i]);
            }
        }
        compact();
    }

    private void offer(int group, Vector[] arguments, int row) {
        if (!hasRow[group] || replaces(group, arguments, row)) {
            hasRow[group] = true;
            for (int i = 0; i < chosen.length; i++) {
                chosen[i].values().setFrom(group, arguments[i], row);
            }
        }
    }

    private boolean replaces(int group, Vector[] arguments, int row) {
        return switch (rule) {
            case FIRST -> false;
            case LAST -> true;
            case LEAST_KEY -> arguments[1].compare(row, chosen[1].values(), group) < 0;
            case GREATEST_KEY -> arguments[1].compare(row, chosen[1].values(), group) > 0;
        };
    }

    private void compact() {
        for (Slots slots : chosen) {
            slots.compact();
        }
    }

    @Override
    public void finish(int firstGroup, int count, Vector target) {
        target.slice(chosen[0].values(), firstGroup, count);
    }

    @Override
    public long retainedBytes() {
        long bytes = hasRow.length;
        for (Slots slots : chosen) {
            bytes += slots.values().retainedBytes();
        }
        return bytes;
    }
}
