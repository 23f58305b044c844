package org.stoadb.engine.function;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.function.general.Conditionals;
import org.stoadb.engine.function.general.Encodings;
import org.stoadb.engine.function.general.Hashes;
import org.stoadb.engine.function.general.Randomness;
import org.stoadb.engine.function.general.SessionNames;
import org.stoadb.engine.function.json.JsonConstruction;
import org.stoadb.engine.function.json.JsonQueries;
import org.stoadb.engine.function.math.Arithmetic;
import org.stoadb.engine.function.math.Bits;
import org.stoadb.engine.function.math.Gamma;
import org.stoadb.engine.function.math.Mathematics;
import org.stoadb.engine.function.math.Rounding;
import org.stoadb.engine.function.nested.ListAccess;
import org.stoadb.engine.function.nested.ListAggregates;
import org.stoadb.engine.function.nested.ListConstruction;
import org.stoadb.engine.function.nested.ListOrder;
import org.stoadb.engine.function.nested.Maps;
import org.stoadb.engine.function.nested.Splitting;
import org.stoadb.engine.function.nested.Structs;
import org.stoadb.engine.function.regex.RegularExpressions;
import org.stoadb.engine.function.text.Concatenation;
import org.stoadb.engine.function.text.Formatting;
import org.stoadb.engine.function.text.Like;
import org.stoadb.engine.function.text.Similarity;
import org.stoadb.engine.function.text.TextEdits;
import org.stoadb.engine.function.text.TextSearch;
import org.stoadb.engine.function.text.TextSlices;
import org.stoadb.engine.function.time.Clock;
import org.stoadb.engine.function.time.DateArithmetic;
import org.stoadb.engine.function.time.DateConstruction;
import org.stoadb.engine.function.time.DateFields;
import org.stoadb.engine.function.time.DateFormats;
import org.stoadb.engine.function.time.DateUnits;
import org.stoadb.engine.function.time.Intervals;
import org.stoadb.engine.function.time.PostgresTemplates;
import org.stoadb.error.SqlState;

/** All scalar functions and operators. */
public final class Functions {
    private static final Registry REGISTRY = new Registry();

    static {
        // Where overloads of one name suit a call equally, the one registered first is taken.
        Arithmetic.register(REGISTRY);
        Rounding.register(REGISTRY);
        Mathematics.register(REGISTRY);
        Gamma.register(REGISTRY);
        Bits.register(REGISTRY);
        TextSlices.register(REGISTRY);
        TextEdits.register(REGISTRY);
        TextSearch.register(REGISTRY);
        Concatenation.register(REGISTRY);
        Formatting.register(REGISTRY);
        Similarity.register(REGISTRY);
        Like.register(REGISTRY);
        RegularExpressions.register(REGISTRY);
        DateArithmetic.register(REGISTRY);
        DateFields.register(REGISTRY);
        DateUnits.register(REGISTRY);
        DateConstruction.register(REGISTRY);
        Intervals.register(REGISTRY);
        Clock.register(REGISTRY);
        DateFormats.register(REGISTRY);
        PostgresTemplates.register(REGISTRY);
        Encodings.register(REGISTRY);
        Hashes.register(REGISTRY);
        Randomness.register(REGISTRY);
        SessionNames.register(REGISTRY);
        Conditionals.register(REGISTRY);
        ListConstruction.register(REGISTRY);
        ListAccess.register(REGISTRY);
        ListOrder.register(REGISTRY);
        ListAggregates.register(REGISTRY);
        Splitting.register(REGISTRY);
        Structs.register(REGISTRY);
        Maps.register(REGISTRY);
        JsonQueries.register(REGISTRY);
        JsonConstruction.register(REGISTRY);
    }

    private Functions() {}

    /** Every name, in lower case, aliases and operators included. */
    public static Set<String> names() {
        return REGISTRY.names();
    }

    public static boolean exists(String name) {
        return names().contains(name.toLowerCase(Locale.ROOT));
    }

    /** In the order of their registration. */
    public static List<Definition> definitions() {
        return REGISTRY.definitions();
    }

    /**
     * The expression that computes a call. To learn only its type, pass literals as they are and a {@link Column} for
     * every other argument: a text literal converts to any type, and {@code round(x, 2)} has a type that rests on the 2.
     */
    public static Expression bind(String name, List<Expression> arguments) {
        List<Overload> overloads = REGISTRY.overloads(name.toLowerCase(Locale.ROOT));
        if (overloads.isEmpty()) {
            throw SqlState.UNKNOWN_FUNCTION.error("there is no function " + name);
        }
        Overload best = null;
        int leastCost = Signature.NO_MATCH;
        for (Overload overload : overloads) {
            int cost = overload.signature().cost(arguments);
            if (cost < leastCost) {
                best = overload;
                leastCost = cost;
            }
        }
        if (best == null) {
            throw SqlState.UNKNOWN_FUNCTION.error(name + " does not take "
                    + arguments.stream()
                            .map(argument -> argument.type().toString())
                            .collect(joining(", ", "(", ")"))
                    + "; cast the arguments to one of "
                    + overloads.stream()
                            .map(overload -> overload.signature().parameterList())
                            .collect(joining(", ")));
        }
        return best.bind(arguments);
    }
}
