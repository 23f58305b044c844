package org.stoadb.engine.expression.compile;

import java.util.Arrays;
import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.expression.Selector;
import org.stoadb.type.DataType;

/** Selects the rows that pass some test. Each test sees only the rows that failed those before it. */
final class AnyOf implements Selector {
    private final List<Selector> tests;
    private final Undecided failing;

    AnyOf(List<Selector> tests, List<DataType> types) {
        this.tests = tests;
        this.failing = new Undecided(types);
    }

    @Override
    public int select(Batch batch, int[] rows) {
        failing.begin(batch);
        Arrays.fill(rows, 0, batch.rowCount(), -1);
        for (int i = 0; i < tests.size() && failing.count() > 0; i++) {
            int[] passed = failing.picks();
            int count = tests.get(i).select(failing.view(), passed);
            failing.dropPicks(count);
            for (int j = 0; j < count; j++) {
                rows[passed[j]] = passed[j];
            }
        }
        return failing.count() == batch.rowCount() ? 0 : Undecided.compact(rows, batch.rowCount());
    }
}
