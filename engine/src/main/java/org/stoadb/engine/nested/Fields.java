package org.stoadb.engine.nested;

import static java.util.stream.Collectors.joining;

import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;

/** Finds the fields of struct types. Case is ignored, as in all names. */
public final class Fields {
    private Fields() {}

    /** Whether it is the type of a {@code row(...)}, whose fields are known only by position. */
    public static boolean areUnnamed(DataType struct) {
        return !struct.fields().isEmpty() && struct.fields().get(0).name().isEmpty();
    }

    /** The index of the field of that name, or -1. */
    public static int indexOf(DataType struct, String name) {
        for (int i = 0; i < struct.fields().size(); i++) {
            if (struct.fields().get(i).name().equalsIgnoreCase(name)) {
                return i;
            }
        }
        return -1;
    }

    public static int require(DataType struct, String name) {
        int index = indexOf(struct, name);
        if (index < 0) {
            throw SqlState.UNKNOWN_COLUMN.error("the struct has no field \"" + name + "\"; its fields are "
                    + struct.fields().stream().map(DataType.Field::name).collect(joining("\", \"", "\"", "\"")));
        }
        return index;
    }
}
