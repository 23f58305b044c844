package org.stoadb.engine.function.math;

import static org.stoadb.type.DataType.TINYINT;

import org.stoadb.engine.cast.Coercion;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.type.DataType;

/** Operations on the two's-complement bits of integers. */
public final class Bits {
    private static final String BINARY = "BIGINT, BIGINT -> BIGINT";

    private Bits() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Bits", Bits.class);
        section.define("bitand(x, y)", "The bits set in both.", "&")
                .binder(BINARY, "bind", "and")
                .example("bitand(12, 10)", "8");
        section.define("bitor(x, y)", "The bits set in either.", "|")
                .binder(BINARY, "bind", "or")
                .example("bitor(12, 10)", "14");
        section.define("xor(x, y)", "The bits set in just one.", "bitxor")
                .binder(BINARY, "bind", "xor")
                .example("xor(12, 10)", "6");
        section.define("bitnot(x)", "Every bit flipped.", "~")
                .binder("BIGINT -> BIGINT", "bind", "not")
                .example("bitnot(0)", "-1");
        section.define("leftshift(x, count)", "Shifts left. Losing a bit is an error.", "<<")
                .binder(BINARY, "bind", "shiftLeft")
                .example("leftshift(1, 4)", "16");
        section.define("rightshift(x, count)", "Shifts right, keeping the sign.", ">>")
                .binder(BINARY, "bind", "shiftRight")
                .example("rightshift(16, 2)", "4");
        section.define("bit_count(x)", "How many bits are set.", "bitcount")
                .binder("BIGINT -> TINYINT", "bind", "count")
                .example("bit_count(7)", "3");
    }

    public static Expression bind(Invocation call, String method) {
        DataType type = Coercion.commonType(call.arguments());
        RowRoutine routine = RowRoutine.of(Bits.class, method, IntegerRange.of(type));
        return call.call(
                method.equals("shiftLeft") ? routine.failing() : routine, method.equals("count") ? TINYINT : type);
    }

    public static long and(long left, long right) {
        return left & right;
    }

    public static long or(long left, long right) {
        return left | right;
    }

    public static long xor(long left, long right) {
        return left ^ right;
    }

    public static long not(long value) {
        return ~value;
    }

    public static long shiftLeft(long value, long count, IntegerRange range) {
        if (value < 0 || count < 0 || (value != 0 && (count >= range.bits() || value > range.largest() >> count))) {
            throw range.overflow(value + " << " + count);
        }
        return value << count;
    }

    public static long shiftRight(long value, long count, IntegerRange range) {
        return count < 0 || count >= range.bits() ? 0 : value >> count;
    }

    public static long count(long value, IntegerRange range) {
        return Long.bitCount(value << (Long.SIZE - range.bits()));
    }
}
