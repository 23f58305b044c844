package org.stoadb.engine.function.math;

import java.math.RoundingMode;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Definition;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.value.Decimals;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;
import org.stoadb.type.Int128;

/** Rounding to a number of decimal places. Integers keep their type, and a decimal's scale shrinks. */
public final class Rounding {
    private Rounding() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Rounding", Rounding.class);
        withPlaces(
                        section.define(
                                "round(x, places)",
                                "Rounds halves away from zero. Negative places round to tens, hundreds and so on."),
                        RoundingMode.HALF_UP)
                .example("round(1.25, 1)", "1.3")
                .example("round(1250, -2)", "1300");
        withPlaces(
                        section.define("round_even(x, places)", "Rounds halves to the even neighbour.", "roundbankers"),
                        RoundingMode.HALF_EVEN)
                .example("round_even(2.5, 0)", "2");
        withPlaces(section.define("trunc(x, places)", "Rounds towards zero.", "truncate"), RoundingMode.DOWN)
                .example("trunc(-1.59, 1)", "-1.5");
        withPlaces(section.define("floor(x, places)", "Rounds down."), RoundingMode.FLOOR)
                .example("floor(-1.5)", "-2");
        withPlaces(section.define("ceil(x, places)", "Rounds up.", "ceiling"), RoundingMode.CEILING)
                .example("ceil(1.2)", "2");
        section.define("even(x)", "Rounds away from zero to an even number.")
                .total("DOUBLE -> DOUBLE", "even")
                .example("even(2.1)", "4.0");
    }

    private static Definition withPlaces(Definition definition, RoundingMode mode) {
        return definition
                .binder("BIGINT, BIGINT? -> BIGINT", "bindInteger", mode)
                .binder("DECIMAL, BIGINT? -> DECIMAL", "bindDecimal", mode)
                .binder("DOUBLE, BIGINT? -> DOUBLE", "bindFloating", mode)
                .binder("REAL, BIGINT? -> REAL", "bindFloating", mode);
    }

    public static Expression bindInteger(Invocation call, RoundingMode mode) {
        RowRoutine routine = RowRoutine.of(Rounding.class, "roundInteger", mode, IntegerRange.of(call.type(0)));
        return call.size() == 1 ? call.argument(0) : call.call(routine.failing(), call.type(0));
    }

    /** Places that are not known when planning leave the scale as it is. */
    public static Expression bindDecimal(Invocation call, RoundingMode mode) {
        DataType source = call.type(0);
        Expression places = call.size() == 1 ? Literal.of(0) : Evaluator.fold(call.argument(1));
        long fixed = places instanceof Literal literal && literal.value() instanceof Long known ? known : -1;
        if (fixed >= source.scale()) {
            return call.argument(0);
        } else if (fixed >= 0) {
            int dropped = source.scale() - (int) fixed;
            RowRoutine routine = source.form() == Form.LONG
                    ? RowRoutine.of(Rounding.class, "drop", dropped, mode)
                    : RowRoutine.of(Rounding.class, "dropWide", dropped, mode).withNarrow("drop");
            return routine.call(call.name(), DataType.decimal(source.precision(), (int) fixed), call.argument(0));
        }
        int precision = Math.min(DataType.MAX_PRECISION, source.precision() + (source.scale() == 0 ? 1 : 0));
        boolean keepsScale = !(places instanceof Literal);
        int scale = keepsScale ? source.scale() : 0;
        Call rounded = RowRoutine.of(Rounding.class, "roundDecimal", source.scale(), scale, mode)
                .failing()
                .call(call.name(), DataType.decimal(DataType.MAX_PRECISION, scale), call.argument(0), places);
        return keepsScale ? rounded : Expressions.cast(rounded, DataType.decimal(precision, 0));
    }

    public static Expression bindFloating(Invocation call, RoundingMode mode) {
        return Arithmetic.inPrecisionOf(
                call, RowRoutine.of(Rounding.class, call.size() == 1 ? "toWhole" : "roundDouble", mode));
    }

    public static long drop(long value, int digits, RoundingMode mode) {
        return Decimals.dropDigits(value, digits, mode);
    }

    public static Int128 dropWide(Int128 value, int digits, RoundingMode mode) {
        return Decimals.dropDigits(value, digits, mode);
    }

    public static long roundInteger(long value, long places, RoundingMode mode, IntegerRange range) {
        Int128 rounded = roundDecimal(Int128.of(value), places, 0, 0, mode);
        if (!rounded.fitsLong() || !range.contains(rounded.low())) {
            throw range.overflow("rounding " + value);
        }
        return rounded.low();
    }

    public static Int128 roundDecimal(Int128 value, long places, int scale, int resultScale, RoundingMode mode) {
        if (places >= scale) {
            return value;
        }
        int place = (int) Math.max(places, -100);
        Int128 kept = Decimals.dropDigits(value, Math.min(scale - place, DataType.MAX_PRECISION + 1), mode);
        return DecimalArithmetic.checked(
                Decimals.multiply(kept, Decimals.widePower(Math.min(resultScale - place, DataType.MAX_PRECISION))));
    }

    public static double toWhole(double value, RoundingMode mode) {
        return switch (mode) {
            case HALF_UP -> Decimals.roundHalfUp(value);
            case FLOOR -> Math.floor(value);
            case CEILING -> Math.ceil(value);
            case DOWN -> value < 0 ? Math.ceil(value) : Math.floor(value);
            default -> Math.rint(value);
        };
    }

    public static double roundDouble(double value, long places, RoundingMode mode) {
        double factor = places >= 0 && places <= 22
                ? Decimals.doublePower((int) places)
                : Math.pow(10, Math.abs((double) places));
        double rounded = places >= 0 ? toWhole(value * factor, mode) / factor : toWhole(value / factor, mode) * factor;
        return Double.isFinite(rounded) ? rounded : places >= 0 || !Double.isFinite(value) ? value : 0;
    }

    public static double even(double value) {
        return Math.copySign(2 * Math.ceil(Math.abs(value) / 2), value);
    }
}
