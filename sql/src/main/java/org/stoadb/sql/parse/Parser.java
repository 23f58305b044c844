package org.stoadb.sql.parse;

import java.util.List;
import org.apache.calcite.avatica.util.Casing;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.sql.operator.Misuse;
import org.stoadb.type.DataType;

/** Parses SQL. Text that is not SQL raises an error that shows the place. */
public final class Parser {
    private final SqlText source;
    private final SimpleCharStream characters;
    private final Grammar grammar;

    private interface Production<T> {
        T parse() throws ParseException;
    }

    private Parser(String text) {
        source = new SqlText(text);
        // The default buffer grows by a fixed step, which is quadratic in the length of a literal.
        characters = new SimpleCharStream(new LexerInput(text), 1, 1, text.length() + 1);
        characters.setTabSize(1);
        grammar = new Grammar(new GrammarTokenManager(characters, GrammarConstants.DQID));
        grammar.setSource(source);
        grammar.setQuotedCasing(Casing.UNCHANGED);
        grammar.setUnquotedCasing(Casing.UNCHANGED);
        grammar.setIdentifierMaxLength(Integer.MAX_VALUE);
    }

    /** The statements of a text, which semicolons part. There are none in blanks and comments. */
    public static List<ParsedStatement> parse(String text) {
        Parser parser = new Parser(text);
        parser.run(parser.grammar::SqlStmtList);
        return parser.grammar.statements();
    }

    /** A scalar expression, such as a stored DEFAULT or CHECK. */
    public static SqlNode parseExpression(String text) {
        Parser parser = new Parser(text);
        return parser.run(parser.grammar::SqlExpressionEof);
    }

    /** A type, such as {@code DECIMAL(9,2)}. */
    public static DataType parseType(String text) {
        Parser parser = new Parser(text);
        return parser.run(() -> {
            DataType type = parser.grammar.DataType();
            if (parser.grammar.getToken(1).kind != GrammarConstants.EOF) {
                throw new ParseException();
            }
            return type;
        });
    }

    /** Whether the text names a column without quotes. */
    public static boolean isPlainName(String text) {
        try {
            return parseExpression(text) instanceof SqlIdentifier name && name.names.equals(List.of(text));
        } catch (StoaException e) {
            return false;
        }
    }

    private <T> T run(Production<T> production) {
        try {
            return production.parse();
        } catch (ParseException e) {
            throw unexpected(grammar.getToken(1));
        } catch (TokenMgrError e) {
            throw unreadable();
        } catch (Misuse e) {
            throw source.error(e.state(), e.reason(), e.pos());
        } catch (CalciteContextException e) {
            throw source.error(SqlState.SYNTAX_ERROR, Misuse.reason(e), Misuse.pos(e));
        } catch (StackOverflowError e) {
            throw SqlState.LIMIT_EXCEEDED.error("the statement is nested too deeply; split it with WITH or a view");
        }
    }

    private StoaException unexpected(Token token) {
        String message = switch (token.kind) {
            case GrammarConstants.EOF -> "syntax error: the statement ends too soon";
            case GrammarConstants.QUOTE -> "syntax error: this string has no closing quote";
            case GrammarConstants.DOUBLE_QUOTE -> "syntax error: this name is empty or has no closing quote";
            default -> "syntax error at \"" + token.image + "\"";
        };
        SqlParserPos pos = new SqlParserPos(token.beginLine, token.beginColumn, token.endLine, token.endColumn);
        return source.error(SqlState.SYNTAX_ERROR, message, pos);
    }

    private StoaException unreadable() {
        SqlParserPos pos = new SqlParserPos(characters.getBeginLine(), characters.getBeginColumn());
        String start = source.slice(pos);
        String message = start.equals("/")
                ? "syntax error: this comment is not closed"
                : "syntax error at the character \"" + start + "\"";
        return source.error(SqlState.SYNTAX_ERROR, message, pos);
    }
}
