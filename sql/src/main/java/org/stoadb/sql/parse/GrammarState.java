package org.stoadb.sql.parse;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.apache.calcite.sql.SqlDynamicParam;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNumericLiteral;
import org.apache.calcite.sql.SqlSampleSpec;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlAbstractParserImpl;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.parser.SqlParserUtil;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.operator.SampleSize;
import org.stoadb.type.DataType;

/** The base class of the generated parser: what its productions remember, and the checks that they share. */
abstract class GrammarState extends SqlAbstractParserImpl {
    private static final int MAX_PARAMETER_NUMBER = 1_000_000;

    private final List<ParsedStatement> statements = new ArrayList<>();
    private final Deque<NamedWindows> windowScopes = new ArrayDeque<>(List.of(new NamedWindows()));
    private SqlText source = new SqlText("");
    private int parameterCount;

    void setSource(SqlText source) {
        this.source = source;
    }

    SqlText source() {
        return source;
    }

    int parameterCount() {
        return parameterCount;
    }

    List<ParsedStatement> statements() {
        return statements;
    }

    SqlNode endStatement(SqlNode node, String text) {
        statements.add(new ParsedStatement(node, source, text, parameterCount));
        parameterCount = 0;
        return node;
    }

    StoaException error(SqlState state, String message, SqlParserPos pos) {
        return source.error(state, message, pos);
    }

    /** {@code ?} is the parameter after the highest so far; {@code $n} may repeat. */
    SqlDynamicParam parameter(String image, SqlParserPos pos) {
        double number = image.equals("?") ? parameterCount + 1 : Double.parseDouble(image.substring(1));
        if (number < 1 || number > MAX_PARAMETER_NUMBER) {
            throw error(SqlState.SYNTAX_ERROR, "parameters are numbered from 1 to " + MAX_PARAMETER_NUMBER, pos);
        }
        parameterCount = Math.max(parameterCount, (int) number);
        return new SqlDynamicParam((int) number - 1, pos);
    }

    void openWindowScope() {
        windowScopes.push(new NamedWindows());
    }

    void closeWindowScope() {
        windowScopes.pop().resolve();
    }

    void forgetWindows() {
        windowScopes.element().forget();
    }

    void defineWindow(SqlIdentifier name, WindowClause window) {
        windowScopes.element().define(name, window);
    }

    void resolveWindows() {
        windowScopes.element().resolve();
    }

    SqlNode finishCall(FunctionCall call, SqlParserPos pos) {
        return call.asExpression(windowScopes.element(), pos);
    }

    static String unquote(String image) {
        return image.substring(image.indexOf('\'') + 1, image.length() - 1).replace("''", "'");
    }

    String unescape(String image, SqlParserPos pos) {
        try {
            String text = SqlParserUtil.replaceEscapedChars(unquote(image));
            if (!StandardCharsets.UTF_8.newEncoder().canEncode(text)) {
                throw error(SqlState.SYNTAX_ERROR, "this string escapes half of a surrogate pair", pos);
            }
            return text;
        } catch (SqlParserUtil.MalformedUnicodeEscape e) {
            throw error(SqlState.SYNTAX_ERROR, "this string has a malformed Unicode escape", pos);
        }
    }

    SqlNumericLiteral approximateNumber(String image, SqlParserPos pos) {
        double value = Double.parseDouble(image);
        if (Double.isInfinite(value)) {
            throw error(SqlState.OUT_OF_RANGE, image + " does not fit DOUBLE", pos);
        }
        return SqlLiteral.createApproxNumeric(Double.toString(value), pos);
    }

    /** Otherwise {@code 1_000} and {@code 0x1F} would be a number and an alias. */
    void checkEndOfNumber(Token number, Token next) {
        if (next.kind == GrammarConstants.IDENTIFIER
                && next.beginLine == number.endLine
                && next.beginColumn == number.endColumn + 1) {
            throw error(
                    SqlState.SYNTAX_ERROR,
                    number.image + next.image + " is not a number",
                    new SqlParserPos(number.beginLine, number.beginColumn, next.endLine, next.endColumn));
        }
    }

    SqlNode escapedLiteral(String escape, SqlNode text, SqlParserPos pos) {
        DataType type = switch (escape.toLowerCase(Locale.ROOT)) {
            case "d" -> DataType.DATE;
            case "t" -> DataType.TIME;
            case "ts" -> DataType.TIMESTAMP;
            default -> throw error(SqlState.SYNTAX_ERROR, "a JDBC escape starts with d, t, ts or fn", pos);
        };
        return Calls.cast(text, type, pos);
    }

    DataType namedType(String name, List<Integer> sizes, SqlParserPos pos) {
        try {
            return TypeNames.resolve(name, sizes);
        } catch (StoaException e) {
            throw error(e.state(), e.getMessage(), pos);
        }
    }

    SqlNode sample(SqlNode table, SqlNumericLiteral size, boolean percent, @Nullable Integer seed) {
        SqlParserPos pos = size.getParserPosition();
        BigDecimal amount = size.getValueAs(BigDecimal.class);
        SqlSampleSpec sample =
                percent ? share(amount.movePointLeft(2), seed, pos) : new SampleSize((long) amount.doubleValue());
        if (!percent && seed != null) {
            throw error(SqlState.NOT_SUPPORTED, "a seed needs a sample given in PERCENT", pos);
        }
        return SqlStdOperatorTable.TABLESAMPLE.createCall(pos, table, SqlLiteral.createSample(sample, pos));
    }

    private SqlSampleSpec share(BigDecimal rate, @Nullable Integer seed, SqlParserPos pos) {
        if (rate.compareTo(BigDecimal.ONE) > 0) {
            throw error(SqlState.INVALID_ARGUMENT, "a sample is 0 to 100 percent", pos);
        }
        return seed == null
                ? SqlSampleSpec.createTableSample(true, rate)
                : SqlSampleSpec.createTableSample(true, rate, seed);
    }
}
