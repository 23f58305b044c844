package org.stoadb.engine.expression.loop;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.routine.RowRoutine;

/** Runs terms, in cached loops or just once. */
public final class Loops {
    private static final int MAX_CACHED = 4096;
    private static final Map<String, Loop> CACHE = new ConcurrentHashMap<>();

    private Loops() {}

    /** The loop around a body that returns nothing or an int. */
    public static Loop of(Term body, boolean skips) {
        StringBuilder shape = new StringBuilder(skips ? "skip " : "");
        describe(body, shape);
        if (CACHE.size() > MAX_CACHED) {
            CACHE.clear();
        }
        return CACHE.computeIfAbsent(shape.toString(), key -> LoopWriter.define(body, skips));
    }

    /** The value of a term that reads no rows, which is not worth a class. */
    public static @Nullable Object interpret(Term term, @Nullable Object[] inputs) {
        if (term instanceof Term.Input input) {
            return inputs[input.slot()];
        }
        Term.Apply apply = (Term.Apply) term;
        @Nullable Object[] arguments = new Object[apply.arguments().size()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = interpret(apply.arguments().get(i), inputs);
        }
        return RowRoutine.invoke(apply.method(), arguments);
    }

    // A string, because a record's own hashCode is slow until it is compiled, and each query comes here only briefly.
    private static void describe(Term term, StringBuilder shape) {
        if (term instanceof Term.Apply apply) {
            shape.append(apply.method().getDeclaringClass().getName()).append('.');
            shape.append(apply.method().getName()).append('(');
            for (Term argument : apply.arguments()) {
                describe(argument, shape);
            }
            shape.append(')');
        } else if (term instanceof Term.Element element) {
            describe(element.array(), shape.append('@'));
        } else if (term instanceof Term.Input input) {
            shape.append(input.slot()).append(input.type().getName()).append(',');
        } else {
            shape.append(term).append(',');
        }
    }
}
