package org.stoadb.engine.function;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.stoadb.engine.expression.Expression;

/** All scalar functions and operators. */
@SuppressWarnings("DoNotCallSuggester")
public final class Functions {
    private Functions() {}

    /** Every name, in lower case, aliases and operators included. */
    public static Set<String> names() {
        throw new UnsupportedOperationException();
    }

    public static boolean exists(String name) {
        return names().contains(name.toLowerCase(Locale.ROOT));
    }

    /**
     * The expression that computes a call. To learn only its type, pass literals as they are and a {@link Column} for
     * every other argument: a text literal converts to any type, and {@code round(x, 2)} has a type that rests on the 2.
     */
    public static Expression bind(String name, List<Expression> arguments) {
        throw new UnsupportedOperationException();
    }
}
