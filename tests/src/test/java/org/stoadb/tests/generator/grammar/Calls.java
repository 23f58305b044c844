package org.stoadb.tests.generator.grammar;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.stoadb.tests.generator.grammar.Routines.Routine;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** Calls of scalar functions, wrapped where needed so that both databases must give the same value. */
final class Calls {
    private static final Pattern ROUNDED = Pattern.compile(
            "a?(sin|cos|tan)h?|cot|atan2|exp|ln|log.*|power|cbrt|l?gamma|degrees|radians|jaro.*|julian|list_(avg|product)");
    private static final Pattern UNPREDICTABLE =
            Pattern.compile("random|uuid|uuidv7|now|today|localtime.*|hash|typeof|error|current_(database|user)");
    private static final Pattern UNORDERED = Pattern.compile("list_distinct|list_intersect");

    /** Functions that fail for many arguments, and so would spoil a large statement. */
    private static final Pattern TOUCHY = Pattern.compile(
            "a(sin|cos|cosh|tanh)|cot|ln|log.*|sqrt|l?gamma|power|strptime"
                    + "|factorial|.*shift|to_base|decode|url_decode|make_time.*|list_resize|error|/|%|fdiv|fmod|list_slice");

    private final Generator generator;
    private final Dice dice;
    private final Routines routines;

    Calls(Generator generator, Dice dice, Routines routines) {
        this.generator = generator;
        this.dice = dice;
        this.routines = routines;
    }

    Term any(Scope scope) {
        return call(routines.any(dice), scope, 0);
    }

    /** Prefers a function that has a column to read. */
    Optional<Term> giving(DataType type, Scope scope, int depth) {
        List<Routine> candidates = routines.giving(type);
        for (int attempt = 0; attempt < 12 && !candidates.isEmpty(); attempt++) {
            Routine routine = dice.oneOf(candidates);
            if (!TOUCHY.matcher(routine.function()).matches() && (attempt > 9 || readsColumn(routine, scope))) {
                return Optional.of(call(routine, scope, depth))
                        .filter(term -> term.type().equals(type) || term.type().equals(DataType.REAL))
                        .map(term -> term.fitted(type));
            }
        }
        return Optional.empty();
    }

    private static boolean readsColumn(Routine routine, Scope scope) {
        return routine.parameters().stream()
                .anyMatch(parameter -> parameter instanceof Parameter.Free
                        && !scope.columnsOf(parameter.type()::equals).isEmpty());
    }

    private Term call(Routine routine, Scope scope, int depth) {
        String function = routine.function();
        dice.reach("function", function);
        // Beside a narrower integer, DuckDB would narrow an INTEGER literal too.
        boolean narrow = routine.type().equals(DataType.INTEGER)
                && routine.parameters().stream()
                        .anyMatch(parameter -> Types.INTEGERS.subList(0, 2).contains(parameter.type()));
        List<String> arguments = routine.parameters().stream()
                .map(parameter -> argument(parameter, scope, depth))
                .map(argument -> narrow ? argument.replaceAll("^\\(?-?\\d+\\)?$", "$0::INTEGER") : argument)
                .toList();
        Term call = new Term(routine.call(arguments), routine.type());
        if (UNPREDICTABLE.matcher(function).matches() || (function.equals("age") && arguments.size() == 1)) {
            return new Term("(" + call + " IS NULL)", DataType.BOOLEAN);
        } else if (ROUNDED.matcher(function).matches()) {
            return call.rounded();
        } else if (UNORDERED.matcher(function).matches()) {
            return new Term("list_sort(" + call + ")", call.type());
        }
        if (function.contains("json") && call.type().equals(DataType.VARCHAR)) {
            // Makes plain text of DuckDB's JSON, and of what Stoa would embed as JSON.
            return new Term("(" + call + " || '')", call.type());
        }
        return hasOtherTypeInDuckDb(routine) ? call.cast(call.type()) : call;
    }

    private static boolean hasOtherTypeInDuckDb(Routine routine) {
        return routine.type().kind() == TypeKind.DECIMAL
                || routine.function().matches("floor|ceil|list_sum|list_unique|array_length|json.*|to_json");
    }

    private String argument(Parameter parameter, Scope scope, int depth) {
        if (parameter instanceof Parameter.Fixed fixed) {
            return fixed.sql();
        } else if (parameter instanceof Parameter.Small) {
            return dice.oneIn(2)
                    ? "(" + dice.between(-2, 6) + ")"
                    : "(" + generator.terms.of(DataType.INTEGER, scope, 0) + " % 7)";
        } else if (parameter instanceof Parameter.Listed listed) {
            String choice = dice.oneOf(listed.choices());
            return dice.oneIn(3)
                    ? "CASE WHEN " + generator.terms.of(DataType.BOOLEAN, scope, 0) + " THEN " + choice + " ELSE "
                            + dice.oneOf(listed.choices()) + " END"
                    : choice;
        }
        return generator.terms.of(parameter.type(), scope, depth).sql();
    }
}
