package org.stoadb.engine.inference;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * What the user has settled about the spelling of values.
 *
 * @param defaultNulls whether NA, null and their like are NULL in columns that are not text
 * @param zone the zone of a TIMESTAMPTZ that names none
 */
public record ValueRules(
        boolean defaultNulls,
        @Nullable DecimalMark decimalMark,
        @Nullable String dateFormat,
        ZoneId zone) {}
