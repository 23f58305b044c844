package org.stoadb.sql.operator;

import java.util.Collection;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.stoadb.engine.schema.Names;

/** Finds the name that a misspelt one was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** The end of an error message: a question that offers the nearest name, or nothing if none is near. */
    public static String suggestion(String name, Collection<String> candidates) {
        String nearest = null;
        int least = Math.max(2, name.length() / 3) + 1;
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - name.length()) < least) {
                int distance = distance(Names.key(name), Names.key(candidate));
                if (distance < least && distance < name.length()) {
                    nearest = candidate;
                    least = distance;
                }
            }
        }
        return nearest == null ? "" : "; did you mean " + Names.quote(nearest) + "?";
    }

    private static int distance(String left, String right) {
        return LevenshteinDistance.getDefaultInstance().apply(left, right);
    }
}
