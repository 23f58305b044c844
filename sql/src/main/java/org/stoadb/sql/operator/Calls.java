package org.stoadb.sql.operator;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlNumericLiteral;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlSpecialOperator;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.schema.Names;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;

/** Builds the nodes of scalar expressions. */
public final class Calls {
    public static final String UNNEST = "unnest";

    private static final SqlOperator ALL = new SqlSpecialOperator("ALL", SqlKind.OTHER);
    private static final Set<String> CONTEXT_VALUES = Set.of(
            "current_date",
            "current_time",
            "current_timestamp",
            "localtime",
            "localtimestamp",
            "current_schema",
            "current_catalog",
            "current_user");

    private Calls() {}

    /** A call of one of the engine's functions, or of an operator such as {@code =}, {@code and} or {@code case}. */
    public static SqlCall call(String name, SqlParserPos pos, List<SqlNode> operands) {
        return ScalarOperator.named(name).createCall(pos, operands);
    }

    public static SqlCall call(String name, SqlParserPos pos, SqlNode... operands) {
        return call(name, pos, List.of(operands));
    }

    public static boolean isCall(SqlNode node, String name) {
        return node instanceof SqlCall call
                && call.getOperator() instanceof ScalarOperator operator
                && operator.getName().equals(name);
    }

    public static SqlNode cast(SqlNode operand, DataType type) {
        return cast(operand, type, operand.getParserPosition());
    }

    public static SqlNode cast(SqlNode operand, DataType type, SqlParserPos pos) {
        return ScalarOperator.cast(type).createCall(pos, operand);
    }

    public static SqlNode tryCast(SqlNode operand, DataType type, SqlParserPos pos) {
        return new ScalarOperator("try_cast as " + type, operands -> Expressions.tryCast(operands.get(0), type))
                .createCall(pos, operand);
    }

    public static SqlNode text(String text, SqlParserPos pos) {
        return SqlLiteral.createCharString(text, pos);
    }

    public static SqlNode integer(int value, SqlParserPos pos) {
        return SqlLiteral.createExactNumeric(Integer.toString(value), pos);
    }

    public static SqlNode as(SqlNode node, String name) {
        SqlParserPos pos = node.getParserPosition();
        return SqlStdOperatorTable.AS.createCall(pos, node, new SqlIdentifier(name, pos));
    }

    public static SqlNode negatedIf(boolean negated, SqlNode condition) {
        return negated ? call("not", condition.getParserPosition(), condition) : condition;
    }

    /** The sign joins a number, so that the least BIGINT is a BIGINT. */
    public static SqlNode negative(SqlNode operand, SqlParserPos pos) {
        return operand instanceof SqlNumericLiteral number && number.isExact()
                ? SqlLiteral.createNegative(number, pos)
                : call("-", pos, operand);
    }

    public static SqlNode field(SqlNode struct, String name, SqlParserPos pos) {
        return call("struct_extract", pos, struct, text(name, pos));
    }

    /** Tells {@code current_date} and its like from columns, unless they are in quotes. */
    public static SqlNode columnOrContextValue(SqlIdentifier id) {
        return id.isSimple() && !id.isComponentQuoted(0) && CONTEXT_VALUES.contains(Names.key(id.getSimple()))
                ? call(id.getSimple(), id.getParserPosition())
                : id;
    }

    /** The ALL of GROUP BY ALL and ORDER BY ALL. */
    public static SqlNode all(SqlParserPos pos) {
        return ALL.createCall(pos);
    }

    public static boolean isAll(SqlNode node) {
        return node instanceof SqlCall call && call.getOperator().equals(ALL);
    }

    public static boolean isRow(SqlNode node) {
        return isCall(node, "row");
    }

    /** The fields of a row, or else the one value. */
    public static List<SqlNode> fields(SqlNode node) {
        return isRow(node) ? ((SqlCall) node).getOperandList() : List.of(node);
    }

    public static SqlNode compare(String operator, SqlNode left, SqlNode right, SqlParserPos pos) {
        if (!isRow(left) || !isRow(right)) {
            return call(operator, pos, left, right);
        }
        if (fields(left).size() != fields(right).size()) {
            throw new Misuse(SqlState.TYPE_MISMATCH, "the compared rows differ in length", right);
        }
        return call(
                operator,
                pos,
                Stream.concat(fields(left).stream(), fields(right).stream()).toList());
    }

    public static SqlNode in(SqlNode value, List<SqlNode> candidates, SqlParserPos pos) {
        if (isRow(value)) {
            return call(
                    "or",
                    pos,
                    candidates.stream()
                            .map(row -> compare("=", value, row, pos))
                            .toList());
        }
        return call(
                "in", pos, Stream.concat(Stream.of(value), candidates.stream()).toList());
    }

    /** A comparison with ANY or ALL of a query's rows or a list's elements. */
    public static SqlNode quantified(String operator, boolean all, SqlNode left, SqlNode source, SqlParserPos pos) {
        if (source.isA(SqlKind.QUERY)) {
            return Subquery.quantified(operator, all, fields(left), source, pos);
        }
        if (operator.equals(all ? "<>" : "=")) {
            return negatedIf(all, call("list_contains", pos, source, left));
        }
        SqlNodeList elements = SqlNodeList.of(as(call(UNNEST, pos, source), UNNEST));
        SqlNode query = new SqlSelect(pos, null, elements, null, null, null, null, null, null, null, null, null, null);
        return Subquery.quantified(operator, all, List.of(left), query, pos);
    }

    /** The calls that pass a test and lie within no other such call, leaving out those in sub-queries. */
    public static List<SqlCall> find(Iterable<? extends @Nullable SqlNode> nodes, Predicate<SqlCall> test) {
        List<SqlCall> found = new ArrayList<>();
        for (SqlNode node : nodes) {
            if (node instanceof SqlNodeList list) {
                found.addAll(find(list, test));
            } else if (node instanceof SqlCall call && !call.isA(SqlKind.QUERY)) {
                found.addAll(test.test(call) ? List.of(call) : find(call.getOperandList(), test));
            }
        }
        return found;
    }

    /** As {@link #find}, sub-queries included. */
    public static List<SqlCall> findDeep(Iterable<? extends @Nullable SqlNode> nodes, Predicate<SqlCall> test) {
        List<SqlCall> found = new ArrayList<>();
        for (SqlNode node : nodes) {
            if (node instanceof SqlNodeList list) {
                found.addAll(findDeep(list, test));
            } else if (node instanceof SqlCall call) {
                found.addAll(test.test(call) ? List.of(call) : findDeep(call.getOperandList(), test));
            }
        }
        return found;
    }
}
