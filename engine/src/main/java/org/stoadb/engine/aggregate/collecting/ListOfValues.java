package org.stoadb.engine.aggregate.collecting;

import org.stoadb.engine.aggregate.function.Groups;
import org.stoadb.engine.nested.PartWriter;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.Bytes;
import org.stoadb.vector.Vector;

/** list, whose bytes are those of its elements one after the other. */
final class ListOfValues extends Concatenation {
    private final TextBuilder element = new TextBuilder();

    @Override
    public void add(Vector[] arguments, Groups groups) {
        for (int i = 0; i < groups.rowCount(); i++) {
            PartWriter.append(arguments[0], i, element.clear());
            append(groups.ids()[i], Bytes.EMPTY, element.toBytes());
        }
    }
}
