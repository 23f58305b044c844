package org.stoadb.engine.function.math;

import static org.stoadb.type.DataType.BIGINT;

import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;
import org.stoadb.type.Int128;

/** Powers, logarithms, trigonometry and number theory. An argument outside a function's domain is an error. */
public final class Mathematics {
    private static final String UNARY = "DOUBLE -> DOUBLE";
    private static final String BINARY = "DOUBLE, DOUBLE -> DOUBLE";
    private static final IntegerRange BIGINTS = IntegerRange.of(BIGINT);

    private Mathematics() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Mathematics", Mathematics.class);
        registerPowers(section);
        registerTrigonometry(section);
        section.define("sign(x)", "-1, 0 or 1.")
                .total("DOUBLE -> TINYINT", "sign")
                .example("sign(-2.5)", "-1");
        section.define("signbit(x)", "Whether the sign is negative, as that of -0.0 is.")
                .total("DOUBLE -> BOOLEAN", "signBit")
                .example("signbit(-1)", "true");
        section.define("isnan(x)", "Whether it is NaN.")
                .total("DOUBLE -> BOOLEAN", "isNan")
                .example("isnan('nan')", "true");
        section.define("isinf(x)", "Whether it is infinite.")
                .total("DOUBLE -> BOOLEAN", "isInfinite")
                .example("isinf(1)", "false");
        section.define("isfinite(x)", "Whether it is neither infinite nor NaN.")
                .total("DOUBLE -> BOOLEAN", "isFinite")
                .example("isfinite(1)", "true");
        section.define("nextafter(x, y)", "The next DOUBLE after x in the direction of y.")
                .total(BINARY, "nextAfter")
                .example("nextafter(1, 2)", "1.0000000000000002");
        section.define("fdiv(x, y)", "The quotient, rounded down.")
                .partial(BINARY, "floorDivide")
                .example("fdiv(-7, 2)", "-4.0");
        section.define("fmod(x, y)", "The remainder, with the sign of y.")
                .partial(BINARY, "floorRemainder")
                .example("fmod(-7, 2)", "1.0");
        section.define("gcd(x, y)", "The greatest common divisor.", "greatest_common_divisor")
                .partial("BIGINT, BIGINT -> BIGINT", "gcd")
                .example("gcd(12, 18)", "6");
        section.define("lcm(x, y)", "The least common multiple.", "least_common_multiple")
                .partial("BIGINT, BIGINT -> BIGINT", "lcm")
                .example("lcm(4, 6)", "12");
        section.define("factorial(n)", "The product of 1 to n, for n up to 33.")
                .binder("BIGINT -> DECIMAL", "bindFactorial")
                .example("factorial(5)", "120");
        section.define(
                        "width_bucket(x, low, high, count)",
                        "Which of count equal ranges from low to high holds x: 0 before them, count + 1 after.")
                .partial("DOUBLE, DOUBLE, DOUBLE, BIGINT -> BIGINT", "widthBucket")
                .example("width_bucket(35, 0, 100, 10)", "4");
    }

    private static void registerPowers(Registry.Section section) {
        section.define("power(x, y)", "x to the power y.", "pow", "^", "**")
                .partial(BINARY, "power")
                .example("power(2, 10)", "1024.0");
        section.define("sqrt(x)", "The square root.").partial(UNARY, "sqrt").example("sqrt(2.25)", "1.5");
        section.define("cbrt(x)", "The cube root.").total(UNARY, "cbrt").example("cbrt(27)", "3.0");
        section.define("exp(x)", "e to the power x.").total(UNARY, "exp").example("exp(0)", "1.0");
        section.define("ln(x)", "The natural logarithm.").partial(UNARY, "ln").example("ln(1)", "0.0");
        section.define("log10(x)", "The logarithm to base 10.", "log")
                .partial(UNARY, "log10")
                .example("log10(1000)", "3.0");
        section.define("log2(x)", "The logarithm to base 2.")
                .partial(UNARY, "log2")
                .example("log2(8)", "3.0");
        section.define("log(base, x)", "The logarithm to a base.")
                .partial(BINARY, "log")
                .example("log(10, 100)", "2.0");
    }

    private static void registerTrigonometry(Registry.Section section) {
        section.define("pi()", "The number π.").total("-> DOUBLE", "pi").example("pi()", "3.141592653589793");
        section.define("degrees(x)", "Radians as degrees.")
                .total(UNARY, "degrees")
                .example("degrees(pi())", "180.0");
        section.define("radians(x)", "Degrees as radians.")
                .total(UNARY, "radians")
                .example("radians(180)", "3.141592653589793");
        section.define("sin(x)", "The sine.").partial(UNARY, "sin").example("sin(0)", "0.0");
        section.define("cos(x)", "The cosine.").partial(UNARY, "cos").example("cos(0)", "1.0");
        section.define("tan(x)", "The tangent.").partial(UNARY, "tan").example("tan(0)", "0.0");
        section.define("cot(x)", "The cotangent.").partial(UNARY, "cot").example("round(cot(1), 3)", "0.642");
        section.define("asin(x)", "The inverse sine.").partial(UNARY, "asin").example("asin(0)", "0.0");
        section.define("acos(x)", "The inverse cosine.").partial(UNARY, "acos").example("acos(1)", "0.0");
        section.define("atan(x)", "The inverse tangent.").total(UNARY, "atan").example("atan(0)", "0.0");
        section.define("atan2(y, x)", "The angle of the point (x, y).")
                .total(BINARY, "atan2")
                .example("atan2(0, 1)", "0.0");
        section.define("sinh(x)", "The hyperbolic sine.").total(UNARY, "sinh").example("sinh(0)", "0.0");
        section.define("cosh(x)", "The hyperbolic cosine.").total(UNARY, "cosh").example("cosh(0)", "1.0");
        section.define("tanh(x)", "The hyperbolic tangent.")
                .total(UNARY, "tanh")
                .example("tanh(0)", "0.0");
        section.define("asinh(x)", "The inverse hyperbolic sine.")
                .total(UNARY, "asinh")
                .example("asinh(0)", "0.0");
        section.define("acosh(x)", "The inverse hyperbolic cosine.")
                .total(UNARY, "acosh")
                .example("acosh(1)", "0.0");
        section.define("atanh(x)", "The inverse hyperbolic tangent.")
                .partial(UNARY, "atanh")
                .example("atanh(0)", "0.0");
    }

    public static double power(double base, double exponent) {
        require(base != 0 || !(exponent < 0), "a negative power", base);
        return base == 1 ? 1 : Math.pow(base, exponent);
    }

    public static double sqrt(double x) {
        return Math.sqrt(require(!(x < 0), "the square root", x));
    }

    public static double cbrt(double x) {
        return Math.cbrt(x);
    }

    public static double exp(double x) {
        return Math.exp(x);
    }

    public static double ln(double x) {
        return Math.log(require(!(x <= 0), "the logarithm", x));
    }

    public static double log10(double x) {
        return Math.log10(require(!(x <= 0), "the logarithm", x));
    }

    /** Exact for powers of two. */
    public static double log2(double x) {
        double approximate = ln(x) / Math.log(2);
        return x == Math.scalb(1.0, (int) Math.rint(approximate)) ? Math.rint(approximate) : approximate;
    }

    public static double log(double base, double x) {
        return Arithmetic.divideDouble(log10(x), log10(base));
    }

    public static double pi() {
        return Math.PI;
    }

    public static double degrees(double x) {
        return Math.toDegrees(x);
    }

    public static double radians(double x) {
        return Math.toRadians(x);
    }

    public static double sin(double x) {
        return Math.sin(require(!Double.isInfinite(x), "the sine", x));
    }

    public static double cos(double x) {
        return Math.cos(require(!Double.isInfinite(x), "the cosine", x));
    }

    public static double tan(double x) {
        return Math.tan(require(!Double.isInfinite(x), "the tangent", x));
    }

    public static double cot(double x) {
        return 1 / tan(require(x != 0, "the cotangent", x));
    }

    public static double asin(double x) {
        return Math.asin(require(!(Math.abs(x) > 1), "asin", x));
    }

    public static double acos(double x) {
        return Math.acos(require(!(Math.abs(x) > 1), "acos", x));
    }

    public static double atan(double x) {
        return Math.atan(x);
    }

    public static double atan2(double y, double x) {
        return Math.atan2(y, x);
    }

    public static double sinh(double x) {
        return Math.sinh(x);
    }

    public static double cosh(double x) {
        return Math.cosh(x);
    }

    public static double tanh(double x) {
        return Math.tanh(x);
    }

    public static double asinh(double x) {
        double size = Math.abs(x);
        return Math.copySign(
                size > 1e9 ? Math.log(size) + Math.log(2) : Math.log1p(size + x * x / (1 + Math.hypot(1, x))), x);
    }

    public static double acosh(double x) {
        return x > 1e9 ? Math.log(x) + Math.log(2) : Math.log1p(x - 1 + Math.sqrt(x - 1) * Math.sqrt(x + 1));
    }

    public static double atanh(double x) {
        require(!(Math.abs(x) > 1), "atanh", x);
        return (Math.log1p(x) - Math.log1p(-x)) / 2;
    }

    public static long sign(double x) {
        return (long) Math.signum(x);
    }

    public static boolean signBit(double x) {
        return Double.doubleToLongBits(x) < 0;
    }

    public static boolean isNan(double x) {
        return Double.isNaN(x);
    }

    public static boolean isInfinite(double x) {
        return Double.isInfinite(x);
    }

    public static boolean isFinite(double x) {
        return Double.isFinite(x);
    }

    public static double nextAfter(double x, double direction) {
        return Math.nextAfter(x, direction);
    }

    public static double floorDivide(double x, double y) {
        return Math.floor(Arithmetic.divideDouble(x, y));
    }

    public static double floorRemainder(double x, double y) {
        return x - y * floorDivide(x, y);
    }

    public static long gcd(long x, long y) {
        return y == 0 ? Arithmetic.abs(x, BIGINTS) : gcd(y, x % y);
    }

    public static long lcm(long x, long y) {
        return x == 0 || y == 0 ? 0 : Arithmetic.abs(Arithmetic.multiply(x / gcd(x, y), y, BIGINTS), BIGINTS);
    }

    public static Expression bindFactorial(Invocation call) {
        return call.call(
                RowRoutine.of(Mathematics.class, "factorial").failing(), DataType.decimal(DataType.MAX_PRECISION, 0));
    }

    public static Int128 factorial(long n) {
        require(n >= 0, "the factorial", (double) n);
        Int128 product = Int128.of(1);
        for (long factor = 2; factor <= n; factor++) {
            product = DecimalArithmetic.multiplyWide(product, Int128.of(factor));
        }
        return product;
    }

    public static long widthBucket(double x, double low, double high, long count) {
        if (count <= 0 || count > Integer.MAX_VALUE || low == high || Double.isNaN(x) || !Double.isFinite(high - low)) {
            throw SqlState.INVALID_ARGUMENT.error(
                    "width_bucket needs a number, two different bounds and a positive count");
        }
        return (long) Math.max(0, Math.min(count + 1.0, Math.floor((x - low) * count / (high - low)) + 1));
    }

    static double require(boolean inDomain, String function, double x) {
        if (!inDomain) {
            throw SqlState.OUT_OF_RANGE.error(function + " of " + x + " is undefined; guard it with CASE");
        }
        return x;
    }
}
