package org.stoadb.sql.parse;

import static org.stoadb.sql.parse.GrammarConstants.AS;
import static org.stoadb.sql.parse.GrammarConstants.COMMA;
import static org.stoadb.sql.parse.GrammarConstants.CROSS;
import static org.stoadb.sql.parse.GrammarConstants.DECIMAL_NUMERIC_LITERAL;
import static org.stoadb.sql.parse.GrammarConstants.DELETE;
import static org.stoadb.sql.parse.GrammarConstants.EOF;
import static org.stoadb.sql.parse.GrammarConstants.EXCEPT;
import static org.stoadb.sql.parse.GrammarConstants.EXCLUDE;
import static org.stoadb.sql.parse.GrammarConstants.FETCH;
import static org.stoadb.sql.parse.GrammarConstants.FROM;
import static org.stoadb.sql.parse.GrammarConstants.FULL;
import static org.stoadb.sql.parse.GrammarConstants.HOOK;
import static org.stoadb.sql.parse.GrammarConstants.INNER;
import static org.stoadb.sql.parse.GrammarConstants.INSERT;
import static org.stoadb.sql.parse.GrammarConstants.INTERSECT;
import static org.stoadb.sql.parse.GrammarConstants.INTERVAL;
import static org.stoadb.sql.parse.GrammarConstants.JOIN;
import static org.stoadb.sql.parse.GrammarConstants.LEFT;
import static org.stoadb.sql.parse.GrammarConstants.LIMIT;
import static org.stoadb.sql.parse.GrammarConstants.LPAREN;
import static org.stoadb.sql.parse.GrammarConstants.MERGE;
import static org.stoadb.sql.parse.GrammarConstants.MINUS;
import static org.stoadb.sql.parse.GrammarConstants.NATURAL;
import static org.stoadb.sql.parse.GrammarConstants.NUMBERED_PARAMETER;
import static org.stoadb.sql.parse.GrammarConstants.OFFSET;
import static org.stoadb.sql.parse.GrammarConstants.ORDER;
import static org.stoadb.sql.parse.GrammarConstants.QUOTED_STRING;
import static org.stoadb.sql.parse.GrammarConstants.RIGHT;
import static org.stoadb.sql.parse.GrammarConstants.RPAREN;
import static org.stoadb.sql.parse.GrammarConstants.SELECT;
import static org.stoadb.sql.parse.GrammarConstants.TABLE;
import static org.stoadb.sql.parse.GrammarConstants.TIME;
import static org.stoadb.sql.parse.GrammarConstants.UNION;
import static org.stoadb.sql.parse.GrammarConstants.UNSIGNED_INTEGER_LITERAL;
import static org.stoadb.sql.parse.GrammarConstants.UPDATE;
import static org.stoadb.sql.parse.GrammarConstants.VALUES;
import static org.stoadb.sql.parse.GrammarConstants.WITH;
import static org.stoadb.sql.parse.GrammarConstants.WITHOUT;

/** The choices of the grammar that a fixed number of tokens cannot decide. */
final class Lookahead {
    private Lookahead() {}

    /** Whether the token is a parenthesis around a query, as opposed to one around an expression or a join. */
    static boolean opensQuery(GrammarTokenManager lexer, Token open) {
        if (open.kind != LPAREN) {
            return false;
        }
        Token first = after(lexer, open);
        return switch (first.kind) {
            case SELECT, WITH, VALUES, FROM, TABLE -> true;
            default -> opensQuery(lexer, first) && continuesQuery(after(lexer, closing(lexer, first)));
        };
    }

    /** Tells {@code * EXCEPT (columns)} from the set operation. */
    static boolean startsExclusions(GrammarTokenManager lexer, Token word) {
        return (word.kind == EXCLUDE || word.kind == EXCEPT)
                && after(lexer, word).kind == LPAREN
                && !opensQuery(lexer, after(lexer, word));
    }

    /** Tells {@code DATE '2020-01-01'} and {@code INTERVAL 1 DAY} from columns named date and interval. */
    static boolean startsTypedLiteral(GrammarTokenManager lexer, Token word) {
        Token next = after(lexer, word);
        return switch (next.kind) {
            case QUOTED_STRING -> TypeNames.exists(word.image);
            case WITH, WITHOUT -> after(lexer, next).kind == TIME && TypeNames.exists(word.image);
            case UNSIGNED_INTEGER_LITERAL, DECIMAL_NUMERIC_LITERAL, LPAREN, HOOK, NUMBERED_PARAMETER ->
                word.kind == INTERVAL;
            case MINUS -> word.kind == INTERVAL && Intervals.isUnit(after(lexer, after(lexer, next)).image);
            default -> false;
        };
    }

    /** Whether the token starts a WITH clause that INSERT, UPDATE, DELETE or MERGE follows. */
    static boolean startsChange(GrammarTokenManager lexer, Token with) {
        Token token = with;
        while (with.kind == WITH && token.kind != EOF) {
            if (token.kind == LPAREN) {
                token = after(lexer, closing(lexer, token));
                if (token.kind != COMMA && token.kind != AS) {
                    return token.kind == INSERT || token.kind == UPDATE || token.kind == DELETE || token.kind == MERGE;
                }
            }
            token = after(lexer, token);
        }
        return false;
    }

    static boolean startsJoin(Token token) {
        return switch (token.kind) {
            case JOIN, INNER, CROSS, LEFT, RIGHT, FULL, NATURAL -> true;
            default -> false;
        };
    }

    private static boolean continuesQuery(Token token) {
        return switch (token.kind) {
            case RPAREN, UNION, INTERSECT, EXCEPT, ORDER, LIMIT, OFFSET, FETCH -> true;
            default -> false;
        };
    }

    private static Token closing(GrammarTokenManager lexer, Token open) {
        Token token = open;
        for (int depth = 1; depth > 0 && token.kind != EOF; ) {
            token = after(lexer, token);
            depth += token.kind == LPAREN ? 1 : token.kind == RPAREN ? -1 : 0;
        }
        return token;
    }

    private static Token after(GrammarTokenManager lexer, Token token) {
        if (token.next == null) {
            token.next = lexer.getNextToken();
        }
        return token.next;
    }
}
