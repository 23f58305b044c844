package org.stoadb.engine.aggregate.collecting;

import org.stoadb.engine.aggregate.function.Groups;
import org.stoadb.type.Bytes;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Vector;

/** string_agg. */
final class JoinedText extends Concatenation {
    private static final Bytes DEFAULT_SEPARATOR = Bytes.of(",");

    @Override
    public void add(Vector[] arguments, Groups groups) {
        for (int i = 0; i < groups.rowCount(); i++) {
            append(groups.ids()[i], separator(arguments, i), ((BytesVector) arguments[0]).get(i));
        }
    }

    private static Bytes separator(Vector[] arguments, int row) {
        if (arguments.length < 2) {
            return DEFAULT_SEPARATOR;
        }
        return arguments[1].isNull(row) ? Bytes.EMPTY : ((BytesVector) arguments[1]).get(row);
    }
}
