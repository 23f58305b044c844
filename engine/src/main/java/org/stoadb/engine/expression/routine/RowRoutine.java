package org.stoadb.engine.expression.routine;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Stability;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;

/**
 * A public static method that computes one row. A NULL argument gives NULL, and a method that may fail is not called
 * for it.
 *
 * <p>The method's first parameters take the call's operands, as {@code long}, {@code double}, {@code boolean}, {@code
 * Int128} or {@code Bytes}. A parameter of any other class takes text <em>prepared</em> by that class's static {@code
 * of(Bytes)}, such as a compiled pattern; a constant is prepared once for each thread. Each later parameter takes, by
 * its class, the session's {@link ZoneId}, the {@link QueryContext}, an empty {@code TextBuilder}, or else the next of
 * the {@code constants}.
 *
 * <p>It returns one of the same five types. To give NULL it returns null, for which it may be declared as {@code Long},
 * {@code Double} or {@code Boolean}. Bytes are copied, so they may lie in an argument or in the builder.
 *
 * @param narrow a quicker twin with {@code long} in place of {@code Int128}, used while all values fit. It throws
 *     {@link ArithmeticException} to hand over to the main method. Neither may then return null.
 */
public record RowRoutine(
        Method method, @Nullable Method narrow, List<Object> constants, boolean mayFail, Stability stability)
        implements Routine {
    private static final ClassValue<Map<String, Method>> METHODS = new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> owner) {
            Map<String, Method> methods = new HashMap<>();
            for (Method method : owner.getDeclaredMethods()) {
                if (Modifier.isPublic(method.getModifiers()) && Modifier.isStatic(method.getModifiers())) {
                    // An overloaded name maps to null.
                    methods.put(method.getName(), methods.containsKey(method.getName()) ? null : method);
                }
            }
            return methods;
        }
    };

    /** The routine of a method that never fails. Its name must not be overloaded. */
    public static RowRoutine of(Class<?> owner, String name, Object... constants) {
        Method method = find(owner, name);
        List<Class<?>> parameters = List.of(method.getParameterTypes());
        boolean readsSession = parameters.contains(ZoneId.class) || parameters.contains(QueryContext.class);
        return new RowRoutine(
                method, null, List.of(constants), false, readsSession ? Stability.STABLE : Stability.IMMUTABLE);
    }

    /** The only public static method of that name. */
    public static Method find(Class<?> owner, String name) {
        Method method = METHODS.get(owner).get(name);
        if (method == null) {
            throw new IllegalArgumentException(owner + " must have exactly one public static method " + name);
        }
        return method;
    }

    /** Calls a static method, letting its own exceptions through. */
    public static @Nullable Object invoke(Method method, @Nullable Object... arguments) {
        try {
            return method.invoke(null, arguments);
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof ArithmeticException overflow) {
                throw SqlState.OUT_OF_RANGE.error("the result of " + method.getName() + " is out of range", overflow);
            } else if (e.getCause() instanceof RuntimeException failure) {
                throw failure;
            } else if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw new LinkageError("cannot call " + method, e);
        }
    }

    public RowRoutine failing() {
        return new RowRoutine(method, narrow, constants, true, stability);
    }

    public RowRoutine withNarrow(String name) {
        return new RowRoutine(method, find(method.getDeclaringClass(), name), constants, mayFail, stability);
    }

    public RowRoutine withStability(Stability newStability) {
        return new RowRoutine(method, narrow, constants, mayFail, newStability);
    }

    public Call call(String name, DataType type, Expression... operands) {
        return new Call(name, this, List.of(operands), type);
    }
}
