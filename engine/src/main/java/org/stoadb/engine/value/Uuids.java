package org.stoadb.engine.value;

import java.util.UUID;
import org.stoadb.type.Int128;

/** Converts UUIDs to and from the form in which they are held. */
public final class Uuids {
    private Uuids() {}

    public static Int128 pack(long mostSignificant, long leastSignificant) {
        return new Int128(mostSignificant ^ Long.MIN_VALUE, leastSignificant);
    }

    public static Int128 pack(UUID uuid) {
        return pack(uuid.getMostSignificantBits(), uuid.getLeastSignificantBits());
    }

    public static UUID unpack(Int128 held) {
        return new UUID(held.high() ^ Long.MIN_VALUE, held.low());
    }
}
