package org.stoadb.engine.function.math;

import static org.stoadb.type.DataType.DOUBLE;
import static org.stoadb.type.DataType.REAL;

import org.stoadb.engine.cast.Coercion;
import org.stoadb.engine.cast.NumberSteps;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Definition;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.type.DataType;

/** The arithmetic operators on integers and floating-point numbers. */
public final class Arithmetic {
    private Arithmetic() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Arithmetic", Arithmetic.class);
        binary(section.define("x + y", "The sum. Overflow of an integer or decimal is an error.", "add"), "add")
                .example("1 + 2.5", "3.5");
        binary(section.define("x - y", "The difference.", "subtract"), "subtract")
                .example("1 - 3", "-2");
        binary(section.define("x * y", "The product. That of decimals keeps all their digits.", "multiply"), "multiply")
                .example("1.5 * 0.25", "0.375");
        section.define("x / y", "The quotient: cut towards zero for integers, a DOUBLE for decimals.", "//", "divide")
                .binder("BIGINT, BIGINT -> BIGINT", "bindInteger", "divide")
                .binder("REAL, REAL -> REAL", "bindFloating", "divide")
                .binder("DOUBLE, DOUBLE -> DOUBLE", "bindFloating", "divide")
                .example("7 / 2", "3")
                .example("7.0 / 2", "3.5");
        binary(section.define("x % y", "The remainder, with the sign of x.", "mod"), "remainder")
                .example("mod(-7, 2)", "-1");
        unary(section.define("- x", "The negation."), "negate").example("-(1 + 1)", "-2");
        unary(section.define("+ x", "The number itself."), "keep").example("+(1 + 1)", "2");
        unary(section.define("abs(x)", "The absolute value."), "abs").example("abs(-1.5)", "1.5");
    }

    private static Definition binary(Definition definition, String operation) {
        return definition
                .binder("BIGINT, BIGINT -> BIGINT", "bindInteger", operation)
                .binder("DECIMAL, DECIMAL -> DECIMAL", "bindDecimal", operation)
                .binder("DOUBLE, DOUBLE -> DOUBLE", "bindFloating", operation)
                .binder("REAL, REAL -> REAL", "bindFloating", operation);
    }

    private static Definition unary(Definition definition, String operation) {
        return definition
                .binder("BIGINT -> BIGINT", "bindInteger", operation)
                .binder("DECIMAL -> DECIMAL", "bindDecimal", operation)
                .binder("DOUBLE -> DOUBLE", "bindFloating", operation)
                .binder("REAL -> REAL", "bindFloating", operation);
    }

    /** The result has the widest of the operands' types, and must fit it. */
    public static Expression bindInteger(Invocation call, String operation) {
        DataType type = Coercion.commonType(call.arguments());
        return call.call(
                RowRoutine.of(Arithmetic.class, operation, IntegerRange.of(type))
                        .failing(),
                type);
    }

    public static Expression bindDecimal(Invocation call, String operation) {
        return DecimalArithmetic.bind(call, operation);
    }

    public static Expression bindFloating(Invocation call, String operation) {
        RowRoutine routine = RowRoutine.of(Arithmetic.class, operation + "Double");
        boolean divides = operation.equals("divide") || operation.equals("remainder");
        return inPrecisionOf(call, divides ? routine.failing() : routine);
    }

    /** Calls a routine on doubles, and rounds its result to a REAL if they were all REALs. */
    static Expression inPrecisionOf(Invocation call, RowRoutine routine) {
        Call result = call.call(routine, DOUBLE);
        boolean single = call.type(0).equals(REAL)
                && call.arguments().stream().noneMatch(x -> x.type().equals(DOUBLE));
        return single ? RowRoutine.of(NumberSteps.class, "toReal").call("real", REAL, result) : result;
    }

    public static long add(long left, long right, IntegerRange range) {
        long sum = left + right;
        if (((left ^ sum) & (right ^ sum)) < 0 || !range.contains(sum)) {
            throw range.overflow(left + " + " + right);
        }
        return sum;
    }

    public static long subtract(long left, long right, IntegerRange range) {
        long difference = left - right;
        if (((left ^ right) & (left ^ difference)) < 0 || !range.contains(difference)) {
            throw range.overflow(left + " - " + right);
        }
        return difference;
    }

    public static long multiply(long left, long right, IntegerRange range) {
        long product = left * right;
        if (Math.multiplyHigh(left, right) != product >> 63 || !range.contains(product)) {
            throw range.overflow(left + " * " + right);
        }
        return product;
    }

    public static long divide(long left, long right, IntegerRange range) {
        if (right == 0) {
            throw divisionByZero();
        }
        return right == -1 ? negate(left, range) : left / right;
    }

    public static long remainder(long left, long right) {
        if (right == 0) {
            throw divisionByZero();
        }
        return left % right;
    }

    public static long negate(long value, IntegerRange range) {
        return subtract(0, value, range);
    }

    public static long keep(long value) {
        return value;
    }

    public static long abs(long value, IntegerRange range) {
        if (value == range.smallest()) {
            throw range.overflow("abs(" + value + ")");
        }
        return Math.abs(value);
    }

    public static double addDouble(double left, double right) {
        return left + right;
    }

    public static double subtractDouble(double left, double right) {
        return left - right;
    }

    public static double multiplyDouble(double left, double right) {
        return left * right;
    }

    public static double divideDouble(double left, double right) {
        if (right == 0) {
            throw divisionByZero();
        }
        return left / right;
    }

    public static double remainderDouble(double left, double right) {
        if (right == 0) {
            throw divisionByZero();
        }
        return left % right;
    }

    public static double negateDouble(double value) {
        return -value;
    }

    public static double keepDouble(double value) {
        return value;
    }

    public static double absDouble(double value) {
        return Math.abs(value);
    }

    static StoaException divisionByZero() {
        return SqlState.DIVISION_BY_ZERO.error("division by zero; to get NULL instead, divide by NULLIF(divisor, 0)");
    }
}
