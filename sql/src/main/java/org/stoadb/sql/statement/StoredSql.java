package org.stoadb.sql.statement;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.util.SqlBasicVisitor;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.schema.ColumnDefinition;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.operator.Constants;
import org.stoadb.sql.operator.ScalarOperator;
import org.stoadb.sql.operator.Spelling;
import org.stoadb.sql.parse.Parser;
import org.stoadb.sql.parse.SqlText;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;

/** The expressions that a table's definition keeps as text: DEFAULT and CHECK. They read only their own row. */
public final class StoredSql {
    private StoredSql() {}

    public static List<Field> fields(TableDefinition table) {
        return table.columns().stream()
                .map(column -> new Field(column.name(), column.type()))
                .toList();
    }

    /** The column's default in its type, which is NULL if it has none. */
    public static Expression defaultOf(ColumnDefinition column) {
        String sql = column.defaultSql();
        return sql == null ? Literal.nullOf(column.type()) : Expressions.assign(compile(sql, List.of()), column.type());
    }

    public static Expression condition(String sql, TableDefinition table) {
        return Expressions.cast(compile(sql, fields(table)), DataType.BOOLEAN);
    }

    /** An expression over a row of these columns. */
    public static Expression compile(String sql, List<Field> columns) {
        try {
            return compile(
                    Parser.parseExpression(sql),
                    columns.stream().map(Field::name).toList(),
                    columns);
        } catch (StoaException e) {
            throw e.state().error("in (" + sql + "): " + e.getMessage(), e);
        }
    }

    private static Expression compile(SqlNode node, List<String> names, List<Field> columns) {
        if (node instanceof SqlIdentifier identifier) {
            return column(identifier.names, names, columns);
        } else if (node instanceof SqlLiteral literal) {
            return Constants.literal(literal);
        } else if (node instanceof SqlCall call
                && call.getOperator() instanceof ScalarOperator operator
                && !Calls.isCall(call, Calls.UNNEST)) {
            return operator.apply(call.getOperandList().stream()
                    .map(operand -> compile(operand, names, columns))
                    .toList());
        }
        throw SqlState.INVALID_STATEMENT.error(
                "a table's definition cannot hold subqueries, aggregates or window functions");
    }

    /** Any further parts of the name are fields of a struct. */
    private static Expression column(List<String> parts, List<String> names, List<Field> columns) {
        int position = IntStream.range(0, names.size())
                .filter(i -> Names.same(names.get(i), parts.get(0)))
                .findFirst()
                .orElseThrow(() -> SqlState.UNKNOWN_COLUMN.error("there is no column " + Names.quote(parts.get(0))
                        + " here" + Spelling.suggestion(parts.get(0), names)));
        Expression value = new Column(position, columns.get(position).type());
        for (String field : parts.subList(1, parts.size())) {
            value = Expressions.call("struct_extract", value, Literal.of(field));
        }
        return value;
    }

    /** The same text, with another name wherever it names the column. */
    public static String renameColumn(String sql, String name, String newName) {
        List<SqlParserPos> uses = new ArrayList<>();
        Parser.parseExpression(sql).accept(new SqlBasicVisitor<Boolean>() {
            @Override
            public Boolean visit(SqlIdentifier identifier) {
                return Names.same(identifier.names.get(0), name) && uses.add(identifier.getComponentParserPosition(0));
            }
        });
        SqlText text = new SqlText(sql);
        StringBuilder renamed = new StringBuilder(sql);
        uses.stream()
                .distinct()
                .sorted(Comparator.comparingInt(text::start).reversed())
                .forEach(use -> renamed.replace(
                        text.start(use), text.start(use) + text.slice(use).length(), quoteIfNeeded(newName)));
        return renamed.toString();
    }

    /** A name as a statement would write it. */
    public static String quoteIfNeeded(String name) {
        return Parser.isPlainName(name) ? name : Names.quote(name);
    }
}
