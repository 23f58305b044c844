package org.stoadb.jit;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.function.Supplier;

/**
 * Calls a batch's worth of work so that the JIT cannot inline it. Left alone, it compiles the same loops again into
 * every operator above them, which gains nothing and keeps a core from queries for many seconds.
 */
public final class Outline {
    /** The JIT sees through a handle only if it is a constant. */
    @SuppressWarnings({"FieldCanBeFinal", "NonFinalStaticField"})
    private static MethodHandle opaqueGet = findGet();

    private Outline() {}

    public static void run(Runnable work) {
        get(() -> {
            work.run();
            return work;
        });
    }

    @SuppressWarnings("unchecked")
    public static <T> T get(Supplier<T> work) {
        try {
            return (T) opaqueGet.invokeExact(work);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new UndeclaredThrowableException(e);
        }
    }

    private static MethodHandle findGet() {
        try {
            return MethodHandles.lookup().findVirtual(Supplier.class, "get", MethodType.methodType(Object.class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Supplier.get", e);
        }
    }
}
