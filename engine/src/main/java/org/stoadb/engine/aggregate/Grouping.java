package org.stoadb.engine.aggregate;

import java.util.ArrayList;
import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** What to group by and what to compute, for rows of the given types. */
record Grouping(List<DataType> inputTypes, List<Integer> keys, List<AggregateCall> calls) {
    static final String PURPOSE = "a grouping";

    List<DataType> keyTypes() {
        List<DataType> types = new ArrayList<>();
        keys.forEach(key -> types.add(inputTypes.get(key)));
        return types;
    }

    List<DataType> resultTypes() {
        List<DataType> types = keyTypes();
        calls.forEach(call -> types.add(call.function().resultType()));
        return types;
    }

    Vector[] keysOf(Batch batch) {
        Vector[] vectors = new Vector[keys.size()];
        for (int i = 0; i < vectors.length; i++) {
            vectors[i] = batch.column(keys.get(i));
        }
        return vectors;
    }
}
