package org.stoadb.engine.function;

import java.util.ArrayList;
import java.util.List;
import org.stoadb.engine.cast.Coercion;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/**
 * What an overload takes and gives, written as in {@code VARCHAR, BIGINT -> VARCHAR}. A parameter is a {@link TypeKind}
 * or {@code ANY}; the last may end in {@code ?} if it can be left out, or in {@code ...} if it comes any number of times.
 * A binder chooses its result's type, so for a binder that part only informs readers.
 *
 * <p>An argument is cast to its parameter unless it is already held alike: a BIGINT parameter leaves an INTEGER as it
 * is. DECIMAL, LIST, MAP and STRUCT stand for any type of that kind.
 */
public record Signature(List<String> parameters, int least, int most, String result) {
    static final int NO_MATCH = Integer.MAX_VALUE;

    private static final String ANY = "ANY";
    private static final int ANY_COST = 25;
    private static final int TEXT_COST = 30;

    static Signature parse(String text) {
        int arrow = text.indexOf("->");
        String list = text.substring(0, arrow).strip();
        String bare = list.replace("...", "").replace("?", "").replace(" ", "");
        List<String> parameters = bare.isEmpty() ? List.of() : List.of(bare.split(",", -1));
        boolean repeats = list.endsWith("...");
        int least = parameters.size() - (repeats || list.endsWith("?") ? 1 : 0);
        return new Signature(
                parameters,
                least,
                repeats ? NO_MATCH : parameters.size(),
                text.substring(arrow + 2).strip());
    }

    /** The parameters as they were written, in parentheses. */
    public String parameterList() {
        return "(" + String.join(", ", parameters) + (most == NO_MATCH ? "..." : least < most ? "?" : "") + ")";
    }

    DataType resultType() {
        return DataType.of(TypeKind.valueOf(result));
    }

    /** How far the arguments are from the parameters, or {@link #NO_MATCH}. */
    int cost(List<Expression> arguments) {
        if (arguments.size() < least || arguments.size() > most) {
            return NO_MATCH;
        }
        long total = 0;
        for (int i = 0; i < arguments.size(); i++) {
            total += parameter(i).equals(ANY) ? ANY_COST : cost(arguments.get(i), TypeKind.valueOf(parameter(i)));
        }
        return (int) Math.min(total, NO_MATCH);
    }

    List<Expression> convert(List<Expression> arguments) {
        List<Expression> converted = new ArrayList<>(arguments.size());
        for (Expression argument : arguments) {
            String parameter = parameter(converted.size());
            converted.add(parameter.equals(ANY) ? argument : convert(argument, TypeKind.valueOf(parameter)));
        }
        return converted;
    }

    private String parameter(int index) {
        return parameters.get(Math.min(index, parameters.size() - 1));
    }

    private static int cost(Expression argument, TypeKind wanted) {
        TypeKind given = argument.type().kind();
        if (given == wanted) {
            return 0;
        } else if (given == TypeKind.NULL) {
            return 1;
        } else if (Coercion.isUntypedText(argument)) {
            // Text does not say which DECIMAL, list, map or struct it is.
            return wanted == TypeKind.DECIMAL || wanted.isNested() ? NO_MATCH : TEXT_COST;
        }
        boolean exact = given.isInteger() || given == TypeKind.DECIMAL;
        return switch (wanted) {
            case SMALLINT, INTEGER, BIGINT -> given.isInteger() && given.compareTo(wanted) < 0 ? 1 : NO_MATCH;
            case DECIMAL -> exact ? 10 : NO_MATCH;
            case REAL -> exact ? 20 : NO_MATCH;
            case DOUBLE -> exact ? 19 : given == TypeKind.REAL ? 5 : NO_MATCH;
            case TIMESTAMP -> given == TypeKind.DATE ? 2 : NO_MATCH;
            case TIMESTAMPTZ -> given == TypeKind.DATE || given == TypeKind.TIMESTAMP ? 3 : NO_MATCH;
            default -> NO_MATCH;
        };
    }

    private static Expression convert(Expression argument, TypeKind wanted) {
        DataType given = argument.type();
        DataType type = switch (wanted) {
            case DECIMAL -> Coercion.asDecimal(given);
            case LIST -> given.kind() == wanted ? given : DataType.list(DataType.NULL);
            case MAP -> given.kind() == wanted ? given : DataType.map(DataType.NULL, DataType.NULL);
            case STRUCT -> given;
            default -> DataType.of(wanted);
        };
        return wanted != TypeKind.DECIMAL && Coercion.heldAlike(given, type)
                ? argument
                : Expressions.cast(argument, type);
    }
}
