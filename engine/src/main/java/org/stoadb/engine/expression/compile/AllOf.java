package org.stoadb.engine.expression.compile;

import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.expression.Selector;
import org.stoadb.type.DataType;

/** Selects the rows that pass every test. Each test sees only the rows that passed those before it. */
final class AllOf implements Selector {
    private final List<Selector> tests;
    private final Undecided survivors;

    AllOf(List<Selector> tests, List<DataType> types) {
        this.tests = tests;
        this.survivors = new Undecided(types);
    }

    @Override
    public int select(Batch batch, int[] rows) {
        survivors.begin(batch);
        for (int i = 0; i < tests.size() && survivors.count() > 0; i++) {
            survivors.keepPicks(tests.get(i).select(survivors.view(), survivors.picks()));
        }
        System.arraycopy(survivors.rows(), 0, rows, 0, survivors.count());
        return survivors.count();
    }
}
