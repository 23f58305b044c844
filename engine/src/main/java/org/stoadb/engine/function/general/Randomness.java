package org.stoadb.engine.function.general;

import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.value.Uuids;
import org.stoadb.error.SqlState;
import org.stoadb.type.Int128;

/** Values that are drawn anew for each row. */
public final class Randomness {
    private Randomness() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Random values", Randomness.class);
        section.define("random()", "A number from 0 up to but not including 1.", "rand")
                .unstable("-> DOUBLE", "random")
                .example("random() < 1", "true");
        section.define("rand_integer(bound)", "An integer from 0 up to but not including the bound.")
                .unstable("INTEGER -> INTEGER", "randomInteger")
                .example("rand_integer(1)", "0");
        section.define(
                        "uuid()",
                        "A version 4 UUID, from a cryptographically strong source.",
                        "gen_random_uuid",
                        "uuidv4")
                .unstable("-> UUID", "uuid")
                .example("uuid_extract_version(uuid())", "4");
        section.define("uuidv7()", "A version 7 UUID, which starts with the time in milliseconds.")
                .unstable("-> UUID", "timeOrderedUuid")
                .example("uuid_extract_version(uuidv7())", "7");
        section.define("uuid_extract_version(uuid)", "A UUID's version.")
                .total("UUID -> INTEGER", "version")
                .example("uuid_extract_version('550e8400-e29b-41d4-a716-446655440000')", "4");
    }

    public static double random() {
        return ThreadLocalRandom.current().nextDouble();
    }

    public static long randomInteger(long bound) {
        if (bound <= 0) {
            throw SqlState.INVALID_ARGUMENT.error("the bound of rand_integer must be positive, not " + bound);
        }
        return ThreadLocalRandom.current().nextLong(bound);
    }

    public static Int128 uuid() {
        return Uuids.pack(UUID.randomUUID());
    }

    public static Int128 timeOrderedUuid() {
        UUID random = UUID.randomUUID();
        long high = System.currentTimeMillis() << 16 | 0x7000 | (random.getMostSignificantBits() & 0xFFF);
        return Uuids.pack(high, random.getLeastSignificantBits());
    }

    public static long version(Int128 uuid) {
        return Uuids.unpack(uuid).version();
    }
}
