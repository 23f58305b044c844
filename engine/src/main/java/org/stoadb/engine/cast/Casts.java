package org.stoadb.engine.cast;

import static org.stoadb.type.DataType.DATE;
import static org.stoadb.type.DataType.REAL;
import static org.stoadb.type.DataType.TIMESTAMP;
import static org.stoadb.type.DataType.VARCHAR;

import java.util.List;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Case;
import org.stoadb.engine.expression.Cast;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.value.Timestamps;
import org.stoadb.engine.value.Utf8;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** Which casts exist, and the calls that carry them out. */
public final class Casts {
    private Casts() {}

    public static boolean exists(DataType from, DataType to) {
        TypeKind source = from.kind();
        TypeKind target = to.kind();
        if (source == TypeKind.NULL || source == TypeKind.VARCHAR || target == TypeKind.VARCHAR || from.equals(to)) {
            return true;
        }
        return switch (source) {
            case DATE -> isTimestamp(target);
            case TIMESTAMP, TIMESTAMPTZ -> isTimestamp(target) || target == TypeKind.DATE || target == TypeKind.TIME;
            case LIST, STRUCT, MAP -> NestedCasts.exists(from, to);
            default -> isNumber(source) && isNumber(target);
        };
    }

    public static boolean dependsOnTimeZone(DataType from, DataType to) {
        return holdsInstant(from) || holdsInstant(to);
    }

    /** Whether the conversion itself can fail, whatever its operand does. */
    public static boolean mayFail(Cast cast) {
        return expand(new Cast(new Column(0, cast.operand().type()), cast.type(), cast.lenient()))
                .mayFail();
    }

    /** Whether the cast never fails and keeps distinct values distinct and in order. */
    public static boolean keepsEveryValue(DataType from, DataType to) {
        if (isExact(from.kind()) && isExact(to.kind())) {
            return to.scale() >= from.scale() && NumberCasts.fittingRange(from, to) == null;
        }
        return switch (to.kind()) {
            case DOUBLE ->
                from.equals(REAL)
                        || (isExact(from.kind()) && Coercion.asDecimal(from).precision() <= 15);
            case VARCHAR -> from.kind() == TypeKind.VARCHAR && to.precision() == 0;
            case TIMESTAMP -> from.equals(DATE);
            default -> false;
        };
    }

    /** The calls that make a cast. They give values held as its type holds them, and none if it changes no bits. */
    public static Expression expand(Cast cast) {
        Expression value = cast.operand();
        DataType from = value.type();
        DataType to = cast.type();
        if (from.equals(to)) {
            return value;
        } else if (from.kind() == TypeKind.NULL) {
            // The operand must still be computed, since it may be there to raise an error.
            return value.isConstant()
                    ? Literal.nullOf(to)
                    : new Case(List.of(new Case.Branch(value, Literal.nullOf(to))), Literal.nullOf(to));
        } else if (to.kind() == TypeKind.VARCHAR) {
            Expression text = toText(value);
            return fitsLength(from, to)
                    ? text
                    : RowRoutine.of(Utf8.class, "prefix", to.precision()).call("cast", to, text);
        } else if (from.kind() == TypeKind.VARCHAR) {
            return new Call("cast", new TextCasts.FromText(to, cast.lenient()), List.of(value), to);
        } else if (to.kind().isNested()) {
            return NestedCasts.expand(
                    value, to, cast.lenient() ? Expressions::tryCast : Expressions::cast, cast.lenient());
        }
        return isNumber(from.kind()) ? NumberCasts.expand(value, to, cast.lenient()) : expandTemporal(value, to);
    }

    /** As a cast, except that text too long for its type is an error. */
    public static Expression forStorage(Expression value, DataType type) {
        if (type.kind().isNested() && !type.equals(value.type()) && NestedCasts.exists(value.type(), type)) {
            return NestedCasts.forStorage(value, type);
        } else if (type.kind() != TypeKind.VARCHAR || fitsLength(value.type(), type)) {
            return Expressions.cast(value, type);
        }
        Expression text = value.type().kind() == TypeKind.VARCHAR ? value : Expressions.cast(value, VARCHAR);
        return RowRoutine.of(TextCasts.class, "requireLength", type).failing().call("store", type, text);
    }

    private static Expression toText(Expression value) {
        return value.type().kind() == TypeKind.VARCHAR
                ? value
                : new Call("cast", new TextCasts.ToText(value.type()), List.of(value), VARCHAR);
    }

    private static boolean fitsLength(DataType from, DataType to) {
        return to.precision() == 0
                || (from.kind() == TypeKind.VARCHAR && from.precision() != 0 && from.precision() <= to.precision());
    }

    /** Every such cast passes through the TIMESTAMP that the session's clocks would show. */
    private static Expression expandTemporal(Expression value, DataType to) {
        Expression local = switch (value.type().kind()) {
            case DATE -> timestampStep("startOf", TIMESTAMP, value);
            case TIMESTAMPTZ -> timestampStep("toLocal", TIMESTAMP, value);
            default -> value;
        };
        return switch (to.kind()) {
            case DATE -> timestampStep("dayOf", to, local);
            case TIME -> timestampStep("timeOf", to, local);
            case TIMESTAMPTZ -> timestampStep("toInstant", to, local);
            default -> local;
        };
    }

    private static Call timestampStep(String method, DataType type, Expression value) {
        return RowRoutine.of(Timestamps.class, method).call("cast", type, value);
    }

    private static boolean holdsInstant(DataType type) {
        for (DataType.Field field : type.fields()) {
            if (holdsInstant(field.type())) {
                return true;
            }
        }
        return type.kind() == TypeKind.TIMESTAMPTZ;
    }

    private static boolean isTimestamp(TypeKind kind) {
        return kind == TypeKind.TIMESTAMP || kind == TypeKind.TIMESTAMPTZ;
    }

    private static boolean isNumber(TypeKind kind) {
        return kind.isNumeric() || kind == TypeKind.BOOLEAN;
    }

    private static boolean isExact(TypeKind kind) {
        return kind.isInteger() || kind == TypeKind.DECIMAL;
    }
}
