package org.stoadb.tests.generator.grammar;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.stoadb.bench.Answer;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.function.Definition;
import org.stoadb.engine.function.Functions;
import org.stoadb.engine.function.Signature;
import org.stoadb.error.StoaException;
import org.stoadb.type.DataType;

/** The registered scalar functions, each bound to a few choices of argument types that DuckDB takes too. */
public final class Routines {
    private static final int BINDINGS_PER_SIGNATURE = 4;

    /** Functions with a syntax of their own, which {@link Terms} and {@link Conditions} write. */
    private static final Set<String> WRITTEN_ELSEWHERE = Set.of("struct_pack", "struct_insert", "row");

    /** The calls that the manual lists as differing from DuckDB's, as a name and argument types. */
    private static final Pattern DEPARTURES = Pattern.compile("(similar|locate|normalized_interval|json_value)\\(.*"
            + "|(floor|ceil)\\(BIGINT.*"
            + "|epoch_ms\\(TIME\\)|-\\(TIMESTAMPTZ, TIMESTAMPTZ\\)|date_sub\\(.*TZ\\)"
            + "|strftime\\(VARCHAR, TIMESTAMPTZ\\)|json_keys\\(.*,.*|map_concat\\(MAP\\([^)]*\\)\\)");

    private static final Pattern LACKING = Pattern.compile("(Parser|Catalog|Binder|Not implemented) Error");

    /** A function under one of its names, which is an operator if it has no letters. */
    record Routine(String function, String name, List<Parameter> parameters, DataType type) {
        String call(List<?> arguments) {
            if (Character.isLetter(name.charAt(0))) {
                return name + "(" + Term.commaList(arguments) + ")";
            } else if (name.equals("[]")) {
                return "(" + arguments.get(0) + ")[" + arguments.get(1) + "]";
            }
            return "(" + (arguments.size() == 1 ? "" : arguments.get(0) + " ") + name + " "
                    + arguments.get(arguments.size() - 1) + ")";
        }
    }

    private final Map<String, List<Routine>> byFunction = new TreeMap<>();
    private final Map<DataType, List<Routine>> byType = new HashMap<>();
    private final Set<String> unshared = new TreeSet<>();
    private final Map<String, Boolean> takenByDuckDb = new HashMap<>();

    public Routines(long seed, Connection duckDb, Coverage coverage) {
        Dice dice = new Dice(seed, coverage);
        for (Definition definition : Functions.definitions()) {
            if (!WRITTEN_ELSEWHERE.contains(definition.name())) {
                unshared.add(definition.name());
                for (Signature signature : definition.signatures()) {
                    bindSome(dice, definition, signature, duckDb);
                }
            }
        }
        unshared.removeAll(byFunction.keySet());
        byFunction.keySet().forEach(function -> coverage.expect(new Feature("function", function)));
    }

    /** The functions that DuckDB lacks, or that differ on purpose. */
    public Set<String> unshared() {
        return unshared;
    }

    Routine any(Dice dice) {
        return dice.oneOf(dice.oneOf(List.copyOf(byFunction.values())));
    }

    List<Routine> giving(DataType type) {
        return byType.getOrDefault(type, List.of());
    }

    private void bindSome(Dice dice, Definition definition, Signature signature, Connection duckDb) {
        boolean generic =
                signature.parameters().contains("ANY") || signature.parameters().contains("LIST");
        List<String> names = Scope.concat(List.of(definition.name()), definition.aliases());
        for (int i = 0;
                i
                        < BINDINGS_PER_SIGNATURE * (generic ? 4 : 1)
                                + 2 * definition.aliases().size();
                i++) {
            String name = names.get(i % names.size());
            bind(definition.name(), name, parameters(dice, definition, signature))
                    .filter(routine -> isShared(routine, new Literals(dice), duckDb))
                    .ifPresent(this::add);
        }
    }

    private static List<Parameter> parameters(Dice dice, Definition definition, Signature signature) {
        String[] names =
                definition.usage().replaceAll(".*\\(|\\)|, \\.\\.\\.", "").split(", ", -1);
        List<String> kinds = signature.parameters();
        boolean choosesAValue = definition.heading().equals("Choices");
        DataType element = dice.oneOf(choosesAValue ? Types.ALL : Types.ELEMENTS);
        return IntStream.range(0, dice.between(signature.least(), Math.min(signature.most(), kinds.size() + 1)))
                .mapToObj(i -> Parameter.of(
                        dice,
                        definition.name(),
                        names[Math.min(i, names.length - 1)],
                        kinds.get(Math.min(i, kinds.size() - 1)),
                        element))
                .map(parameter -> narrowed(parameter, kinds))
                .toList();
    }

    /** DuckDB's dates reach further than Stoa's, and it moves an instant by an interval's parts in another order. */
    private static Parameter narrowed(Parameter parameter, List<String> kinds) {
        if (kinds.contains("DATE") && parameter.type().kind().isInteger()) {
            return new Parameter.Small();
        }
        boolean movesInstant = kinds.contains("TIMESTAMPTZ") && parameter.equals(new Parameter.Free(DataType.INTERVAL));
        return movesInstant
                ? new Parameter.Listed(
                        DataType.INTERVAL,
                        List.of("INTERVAL '-14 months'", "INTERVAL '3 days'", "INTERVAL '1.5 hours'"))
                : parameter;
    }

    private static Optional<Routine> bind(String function, String name, List<Parameter> parameters) {
        try {
            DataType type = Expressions.call(
                            name, parameters.stream().map(Parameter::expression).toList())
                    .type();
            return Optional.of(new Routine(function, name, parameters, type));
        } catch (StoaException unsuitedTypes) {
            return Optional.empty();
        }
    }

    private boolean isShared(Routine routine, Literals literals, Connection duckDb) {
        List<DataType> types =
                routine.parameters().stream().map(Parameter::type).toList();
        if (DEPARTURES
                        .matcher(routine.function() + "(" + Term.commaList(types) + ")")
                        .matches()
                || routine.name().equals("array_value")) {
            return false;
        }
        List<String> shape = routine.parameters().stream()
                .map(parameter -> parameter instanceof Parameter.Fixed fixed
                        ? fixed.sql()
                        : parameter.type().toString())
                .toList();
        return takenByDuckDb.computeIfAbsent(
                routine.call(shape),
                key -> takes(
                        duckDb,
                        routine.call(routine.parameters().stream()
                                .map(parameter -> parameter.example(literals))
                                .toList())));
    }

    private static boolean takes(Connection duckDb, String call) {
        try {
            Answer.of(duckDb, "SELECT (" + call + ")::VARCHAR");
            return true;
        } catch (SQLException e) {
            return !LACKING.matcher(e.getMessage()).lookingAt();
        }
    }

    private void add(Routine routine) {
        byFunction
                .computeIfAbsent(routine.function(), function -> new ArrayList<>())
                .add(routine);
        byType.computeIfAbsent(routine.type(), type -> new ArrayList<>()).add(routine);
    }
}
