package org.stoadb.engine.aggregate.collecting;

import org.stoadb.type.Form;
import org.stoadb.vector.Vector;

/** One value for each group, which can be replaced any number of times. */
final class Slots {
    private static final long MIN_BYTES_TO_COMPACT = 1 << 20;

    private Vector values;
    private int count;
    private long bytesWhenCompact;

    Slots(Form form) {
        this.values = Vector.of(form);
    }

    /** The values by group; valid until the next {@link #compact}. */
    Vector values() {
        return values;
    }

    void resize(int newCount) {
        count = newCount;
        values.ensureCapacity(count);
    }

    /** Frees the text of replaced values, when it may have come to half of all. */
    void compact() {
        if (values.form() == Form.BYTES && values.retainedBytes() > 2 * bytesWhenCompact + MIN_BYTES_TO_COMPACT) {
            Vector live = Vector.of(Form.BYTES);
            live.append(0, values, 0, count);
            values = live;
            bytesWhenCompact = live.retainedBytes();
        }
    }
}
