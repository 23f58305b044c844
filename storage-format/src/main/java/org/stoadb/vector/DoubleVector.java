package org.stoadb.vector;

import java.util.Arrays;
import org.stoadb.type.Doubles;
import org.stoadb.type.Form;

/** Floating-point numbers. */
public final class DoubleVector extends Vector {
    private double[] values = {};

    public double[] values() {
        return values;
    }

    @Override
    public Form form() {
        return Form.DOUBLE;
    }

    @Override
    public int compare(int row, Vector other, int otherRow) {
        return Doubles.compare(values[row], ((DoubleVector) other).values[otherRow]);
    }

    @Override
    void resize(int newCapacity) {
        values = Arrays.copyOf(values, newCapacity);
    }

    @Override
    Object box(int row) {
        return values[row];
    }

    @Override
    void unbox(int row, Object value) {
        values[row] = (Double) value;
    }

    @Override
    void copyValue(int row, Vector source, int sourceRow) {
        values[row] = ((DoubleVector) source).values[sourceRow];
    }

    @Override
    void appendValues(int at, Vector source, int from, int count) {
        System.arraycopy(((DoubleVector) source).values, from, values, at, count);
    }

    @Override
    void appendValues(int at, Vector source, int[] rows, int count) {
        double[] from = ((DoubleVector) source).values;
        double[] to = values;
        for (int i = 0; i < count; i++) {
            to[at + i] = from[rows[i]];
        }
    }

    @Override
    long valueBytes() {
        return 8L * values.length;
    }
}
