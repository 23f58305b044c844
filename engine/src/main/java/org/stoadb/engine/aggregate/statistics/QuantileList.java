package org.stoadb.engine.aggregate.statistics;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.stoadb.engine.nested.PartWriter;
import org.stoadb.engine.nested.Parts;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Vector;

/** The list of a group's quantiles for a list of fractions. */
final class QuantileList extends ValueQuantile {
    QuantileList(Quantile quantile, List<DataType> types) {
        super(quantile, types);
    }

    @Override
    public void computeFromRanks(Vector[] arguments, int size, IntUnaryOperator rowOfRank, Vector target, int row) {
        List<Bytes> fractions = Parts.split(((BytesVector) arguments[1]).get(rowOfRank.applyAsInt(0)));
        Vector results = Vector.of(arguments[0].form());
        results.reset(fractions.size());
        TextBuilder list = new TextBuilder();
        for (int i = 0; i < fractions.size(); i++) {
            if (Parts.value(fractions.get(i)) instanceof Double fraction) {
                quantile.compute(fraction, arguments[0], size, rowOfRank, results, i);
            } else {
                results.setNull(i);
            }
            PartWriter.append(results, i, list);
        }
        target.setValue(row, list.toBytes());
    }
}
