package org.stoadb.engine.expression.compile;

import static org.stoadb.type.DataType.BOOLEAN;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.stoadb.engine.cast.Casts;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Cast;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.In;
import org.stoadb.engine.expression.IsNull;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.Not;
import org.stoadb.engine.expression.Or;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.type.Doubles;
import org.stoadb.type.Form;

/** Restates casts, comparisons and the like as calls, so that one mechanism runs and fuses them all. */
final class Lowering {
    private static final int MAX_BITMAP_BITS = 1 << 18;

    private Lowering() {}

    /** Rewrites the top of an expression. The result is held as the expression is, though its type may differ. */
    static Expression lower(Expression expression, ExpressionCompiler compiler) {
        if (expression instanceof Cast cast) {
            return lower(Casts.expand(cast), compiler);
        } else if (expression instanceof Comparison comparison) {
            return compare(comparison.operator(), comparison.left(), comparison.right());
        } else if (expression instanceof Not not) {
            return negate(not.operand());
        } else if (expression instanceof IsNull isNull) {
            return NullTest.IS_NULL.call(isNull.operand());
        } else if (expression instanceof In in) {
            return membership(in, compiler);
        }
        return expression;
    }

    static Call negate(Expression condition) {
        return RowRoutine.of(Predicates.class, "not").call("not", BOOLEAN, condition);
    }

    private static Call compare(Comparison.Operator operator, Expression left, Expression right) {
        return switch (operator) {
            case EQUAL -> compare("equal", left, right);
            case LESS -> compare("less", left, right);
            case GREATER -> compare(operator.reversed(), right, left);
            case NOT_DISTINCT -> NullTest.NOT_DISTINCT.call(left, right);
            case NOT_EQUAL, LESS_OR_EQUAL, GREATER_OR_EQUAL, DISTINCT ->
                negate(compare(operator.negated(), left, right));
        };
    }

    private static Call compare(String test, Expression left, Expression right) {
        RowRoutine routine =
                RowRoutine.of(Predicates.class, methodFor(test, left.type().form()));
        if (left.type().form() == Form.INT128) {
            routine = routine.withNarrow(methodFor(test, Form.LONG));
        }
        return routine.call(test, BOOLEAN, left, right);
    }

    private static Expression membership(In in, ExpressionCompiler compiler) {
        Form form = in.operand().type().form();
        LongSet numbers = new LongOpenHashSet();
        Set<Object> objects = new HashSet<>();
        boolean anyNull = false;
        for (Expression candidate : in.candidates()) {
            Object value = compiler.valueOf(candidate);
            if (value == null) {
                anyNull = true;
            } else if (value instanceof Number number) {
                numbers.add(form == Form.DOUBLE ? Doubles.orderKey(number.doubleValue()) : number.longValue());
            } else {
                objects.add(value);
            }
        }
        RowRoutine test = form == Form.LONG
                ? longMembership(numbers)
                : RowRoutine.of(Predicates.class, methodFor("in", form), form == Form.DOUBLE ? numbers : objects);
        Call found = test.call("in", BOOLEAN, in.operand());
        return anyNull ? new Or(List.of(found, Literal.nullOf(BOOLEAN))) : found;
    }

    private static RowRoutine longMembership(LongSet candidates) {
        long first = candidates.longStream().min().orElse(0);
        long span = candidates.longStream().max().orElse(0) - first;
        if (span < 0 || span >= MAX_BITMAP_BITS) {
            return RowRoutine.of(Predicates.class, "inLong", candidates);
        }
        long[] bits = new long[(int) (span >>> 6) + 1];
        candidates.forEach(value -> bits[(int) ((value - first) >>> 6)] |= 1L << (value - first));
        return RowRoutine.of(Predicates.class, "inBitmap", first, bits);
    }

    private static String methodFor(String test, Form form) {
        return test.concat(
                switch (form) {
                    case LONG -> "Long";
                    case DOUBLE -> "Double";
                    case INT128 -> "Int128";
                    case BYTES -> "Bytes";
                });
    }
}
