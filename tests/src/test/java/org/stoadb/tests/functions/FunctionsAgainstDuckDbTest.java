package org.stoadb.tests.functions;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.stoadb.type.DataType.BIGINT;
import static org.stoadb.type.DataType.BOOLEAN;
import static org.stoadb.type.DataType.DATE;
import static org.stoadb.type.DataType.DOUBLE;
import static org.stoadb.type.DataType.INTEGER;
import static org.stoadb.type.DataType.INTERVAL;
import static org.stoadb.type.DataType.REAL;
import static org.stoadb.type.DataType.TIME;
import static org.stoadb.type.DataType.TIMESTAMP;
import static org.stoadb.type.DataType.TIMESTAMPTZ;
import static org.stoadb.type.DataType.TINYINT;
import static org.stoadb.type.DataType.VARBINARY;
import static org.stoadb.type.DataType.VARCHAR;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.stoadb.bench.DuckDb;
import org.stoadb.engine.cast.Casts;
import org.stoadb.engine.cast.TextFormat;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.compile.ExpressionCompiler;
import org.stoadb.engine.function.Definition;
import org.stoadb.engine.function.Functions;
import org.stoadb.engine.function.Signature;
import org.stoadb.error.StoaException;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** Compares the values and types of every cast and overload that DuckDB also has. */
class FunctionsAgainstDuckDbTest {
    private static final ZoneId ZONE = ZoneId.of("Europe/Paris");
    private static final String ERROR = "an error";
    private static final int SAMPLES = Integer.getInteger("samples", 12);
    private static final DataType SHORT_DECIMAL = DataType.decimal(6, 3);
    private static final DataType LONG_DECIMAL = DataType.decimal(25, 5);

    /** Calls whose results docs/functions.md lists as differing, or that have no fixed value. */
    private static final String DIFFERENT =
            "(hash|typeof|now|today|uuid.*|random|normalized_interval|to_millennia|make_timestamptz)\\(.*"
                    + "|(levenshtein|hamming|jaccard|jaro.*)\\(.*é.*|(floor|ceil)\\(\\S*INTEGER.*|(\\+|-|date_sub)\\(.*TIMESTAMPTZ.*"
                    + "|date_trunc.'century.*TZ.*|epoch_ms.*::TIME.|l?gamma.'-1'.*|regexp_extract.*'-?[1-9]\\d*'::INTEGER.*"
                    + "|(row|struct_pack|json_keys|current_database|current_user)\\(.*";

    /** Calls that DuckDB refuses and Stoa answers. */
    private static final String MORE_LENIENT =
            "(date_diff|date_sub|from_base64|glob|jaccard|hamming|strftime|time_bucket|timezone.*|to_base)\\(.*|.* to VARBINARY";

    private final Random random = new Random(1);
    private final Map<String, String> differences = new TreeMap<>();
    private Connection duckDb;
    private int compared;

    @BeforeEach
    void connect() throws SQLException {
        duckDb = DuckDb.connect("");
        try (Statement statement = duckDb.createStatement()) {
            statement.execute("SET TimeZone = '" + ZONE + "'");
        }
    }

    @AfterEach
    void disconnect() throws SQLException {
        duckDb.close();
    }

    @Test
    void functionsAgree() {
        for (Definition definition : Functions.definitions()) {
            for (Signature signature : definition.signatures()) {
                if (Collections.disjoint(signature.parameters(), List.of("LIST", "MAP", "STRUCT"))) {
                    for (int i = 0; i < SAMPLES && compareCall(definition, signature); i++) {
                        compared++;
                    }
                }
            }
        }
        assertThat(differences.values()).isEmpty();
        assertThat(compared).isGreaterThan(250 * SAMPLES);
    }

    @Test
    void castsAgree() {
        List<DataType> types = List.of(
                BOOLEAN,
                TINYINT,
                INTEGER,
                BIGINT,
                REAL,
                DOUBLE,
                SHORT_DECIMAL,
                LONG_DECIMAL,
                DataType.decimal(3, 1),
                VARCHAR,
                VARBINARY,
                DATE,
                TIME,
                TIMESTAMP,
                TIMESTAMPTZ,
                INTERVAL,
                DataType.UUID);
        for (DataType from : types) {
            for (DataType to :
                    types.stream().filter(type -> Casts.exists(from, type)).toList()) {
                for (String text : SampleValues.of(from)) {
                    Argument value = new Argument(text, from);
                    compare(
                            from + " to " + to,
                            "CAST(" + value.sql() + " AS " + to + ")",
                            () -> Expressions.cast(value.expression(), to));
                }
            }
        }
        assertThat(differences.values()).isEmpty();
    }

    private record Argument(String text, DataType type) {
        String sql() {
            return "'" + text + "'::" + type;
        }

        Expression expression() {
            return Expressions.cast(Literal.of(text), type);
        }
    }

    private record Outcome(String type, String value) {
        boolean agreesWith(Outcome other) {
            if (!type.equals(other.type) || value.equals(other.value)) {
                return equals(other);
            }
            // Libraries of mathematics differ in the last digit.
            return type.equals("DOUBLE") && Math.abs(number() - other.number()) <= 1e-13 * Math.abs(number());
        }

        private double number() {
            return value.matches("[-+.e\\d]+") ? Double.parseDouble(value) : Double.NaN;
        }
    }

    private boolean compareCall(Definition definition, Signature signature) {
        String name = definition.name();
        String[] argumentNames = definition.usage().replaceAll(".*\\(|\\)", "").split(", ", -1);
        List<Argument> arguments = new ArrayList<>();
        int count = random.nextInt(signature.least(), signature.parameters().size() + 1);
        for (int i = 0; i < count; i++) {
            DataType type = sampleType(signature.parameters().get(i));
            List<String> texts = type.equals(VARCHAR)
                    ? SampleValues.textsFor(name, argumentNames[Math.min(i, argumentNames.length - 1)])
                    : SampleValues.of(type);
            arguments.add(new Argument(texts.get(random.nextInt(texts.size())), type));
        }
        String sql = arguments.stream()
                .map(Argument::sql)
                .collect(joining(", ", "\"" + (name.equals("/") ? "//" : name) + "\"(", ")"));
        return sql.replace("\"", "").matches(DIFFERENT)
                || compare(
                        name + signature.parameterList(),
                        sql,
                        () -> Expressions.call(
                                name,
                                arguments.stream().map(Argument::expression).toList()));
    }

    private DataType sampleType(String parameter) {
        return switch (parameter) {
            case "ANY" -> VARCHAR;
            case "BIGINT" -> INTEGER;
            case "DECIMAL" -> random.nextBoolean() ? SHORT_DECIMAL : LONG_DECIMAL;
            default -> DataType.of(TypeKind.valueOf(parameter));
        };
    }

    /** Returns false if DuckDB has no such function. */
    private boolean compare(String subject, String sql, Supplier<Expression> expression) {
        Outcome expected = inDuckDb(sql);
        if (expected != null) {
            Outcome actual = inStoa(expression);
            if (!actual.agreesWith(expected) && !(expected.type.equals(ERROR) && subject.matches(MORE_LENIENT))) {
                differences.putIfAbsent(subject, "\n" + sql + " gives " + actual + " and not " + expected);
            }
        }
        return expected != null;
    }

    private Outcome inDuckDb(String sql) {
        try (Statement statement = duckDb.createStatement();
                ResultSet row = statement.executeQuery("SELECT typeof(" + sql + "), (" + sql + ")::VARCHAR")) {
            row.next();
            String type = row.getString(1)
                    .replace("FLOAT", "REAL")
                    .replace("BLOB", "VARBINARY")
                    .replace(" WITH TIME ZONE", "TZ")
                    .replace("JSON", "VARCHAR")
                    .replace("UBIGINT", "BIGINT")
                    .replace("\"NULL\"", "NULL")
                    .replace("HUGEINT", "DECIMAL(38,0)");
            return new Outcome(type, String.valueOf(row.getString(2)).replace("-nan", "nan"));
        } catch (SQLException e) {
            return e.getMessage()
                            .matches("(?s).*(No function matches|Catalog Error|Unimplemented type|Could not choose).*")
                    ? null
                    : new Outcome(ERROR, ERROR);
        }
    }

    private static Outcome inStoa(Supplier<Expression> supplier) {
        try {
            Expression expression = supplier.get();
            Object value = ExpressionCompiler.forConstants(ZONE).valueOf(expression);
            return new Outcome(
                    expression.type().toString(),
                    value == null
                            ? "null"
                            : TextFormat.of(expression.type(), ZONE).format(value));
        } catch (StoaException e) {
            return new Outcome(ERROR, ERROR);
        }
    }
}
