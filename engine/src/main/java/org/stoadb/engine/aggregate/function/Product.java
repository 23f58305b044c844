package org.stoadb.engine.aggregate.function;

import java.util.Arrays;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Vector;

final class Product implements Accumulator {
    private double[] products = {};

    @Override
    public void resize(int capacity) {
        int before = products.length;
        products = Arrays.copyOf(products, capacity);
        Arrays.fill(products, before, capacity, 1);
    }

    @Override
    public void add(Vector[] arguments, Groups groups) {
        double[] values = ((DoubleVector) arguments[0]).values();
        for (int i = 0; i < groups.rowCount(); i++) {
            products[groups.ids()[i]] *= values[i];
        }
    }

    @Override
    public void merge(Accumulator other, int[] otherGroups, int[] groups, int count) {
        for (int i = 0; i < count; i++) {
            products[groups[i]] *= ((Product) other).products[otherGroups[i]];
        }
    }

    @Override
    public void finish(int firstGroup, int count, Vector target) {
        target.reset(count);
        System.arraycopy(products, firstGroup, ((DoubleVector) target).values(), 0, count);
    }

    @Override
    public long retainedBytes() {
        return 8L * products.length;
    }
}
