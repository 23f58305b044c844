package org.stoadb.engine.batch;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.UndeclaredThrowableException;

/**
 * Calls a batch's worth of work so that the JIT cannot inline it. Left alone, it compiles the decoders' loops again into
 * every operator that asks for a column, which gains nothing and keeps a core from queries for many seconds.
 */
public final class Outline {
    /** The JIT sees through a handle only if it is a constant. */
    @SuppressWarnings({"FieldCanBeFinal", "NonFinalStaticField"})
    private static MethodHandle opaqueRun = findRun();

    private Outline() {}

    public static void run(Runnable work) {
        try {
            opaqueRun.invokeExact(work);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new UndeclaredThrowableException(e);
        }
    }

    private static MethodHandle findRun() {
        try {
            return MethodHandles.lookup().findVirtual(Runnable.class, "run", MethodType.methodType(void.class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Runnable.run", e);
        }
    }
}
