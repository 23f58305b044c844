package org.stoadb.sql.validate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.nested.Series;
import org.stoadb.engine.schema.Names;
import org.stoadb.error.SqlState;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.operator.Constants;
import org.stoadb.sql.operator.Misuse;
import org.stoadb.sql.operator.TableFunction;
import org.stoadb.sql.parse.Queries;
import org.stoadb.type.DataType;

/** Binds the functions in FROM: the series and {@code unnest} itself, and all others through the catalog. */
final class TableFunctions {
    private static final Set<String> SERIES = Set.of("range", "generate_series");

    private final Catalog catalog;
    private final Constants constants;

    TableFunctions(Catalog catalog, Constants constants) {
        this.catalog = catalog;
        this.constants = constants;
    }

    /** A function's name or a file's, without its folder and endings; nothing for a query. */
    static String defaultAlias(SqlNode table) {
        if (!(table instanceof SqlCall call && call.getOperator() instanceof TableFunction function)) {
            return "";
        }
        return function.getName().equals(TableFunction.READ_FILE) && call.operand(0) instanceof SqlLiteral path
                ? String.valueOf(path.toValue()).replaceFirst("^.*[/\\\\]", "").replaceFirst("\\..*", "")
                : function.getName();
    }

    /** Whether the call's rows must be made from a list, for each row of the tables before it. */
    boolean readsColumns(SqlCall call) {
        TableFunction function = (TableFunction) call.getOperator();
        return function.getName().equals(Calls.UNNEST)
                || (SERIES.contains(function.getName())
                        && (function.ordinality()
                                || call.getOperandList().stream().anyMatch(operand -> constants.of(operand) == null)));
    }

    static SqlNode asLateralQuery(SqlCall call) {
        TableFunction function = (TableFunction) call.getOperator();
        SqlParserPos pos = call.getParserPosition();
        List<SqlNode> lists = SERIES.contains(function.getName())
                ? List.of(Calls.call(function.getName(), pos, call.getOperandList()))
                : call.getOperandList();
        if (lists.isEmpty()) {
            throw new Misuse(SqlState.TYPE_MISMATCH, "unnest takes a list", call);
        }
        List<SqlNode> items = new ArrayList<>();
        lists.forEach(list -> items.add(Calls.as(Calls.call(Calls.UNNEST, pos, list), function.getName())));
        if (function.ordinality()) {
            List<SqlNode> lengths = lists.stream()
                    .<SqlNode>map(list -> Calls.call("len", pos, list))
                    .toList();
            SqlNode numbers =
                    Calls.call("generate_series", pos, Calls.integer(1, pos), Calls.call("greatest", pos, lengths));
            items.add(Calls.as(Calls.call(Calls.UNNEST, pos, numbers), "ordinality"));
        }
        return SqlStdOperatorTable.LATERAL.createCall(pos, Queries.select(items, null, pos));
    }

    Relation bind(SqlCall call) {
        TableFunction function = (TableFunction) call.getOperator();
        if (function.ordinality()) {
            throw new Misuse(SqlState.NOT_SUPPORTED, "number these rows with row_number() OVER ()", call);
        }
        List<Expression> arguments =
                call.getOperandList().stream().map(this::argument).toList();
        int positional = arguments.size() - function.argumentNames().size();
        Map<String, Expression> named = new LinkedHashMap<>();
        for (String name : function.argumentNames()) {
            if (named.put(Names.key(name), arguments.get(positional + named.size())) != null) {
                throw new Misuse(SqlState.SYNTAX_ERROR, "the argument " + Names.quote(name) + " is given twice", call);
            }
        }
        return Misuse.blame(call, () -> bind(function.getName(), arguments.subList(0, positional), named));
    }

    private Relation bind(String name, List<Expression> positional, Map<String, Expression> named) {
        if (SERIES.contains(name) && named.isEmpty()) {
            Series series = Series.of(positional, name.equals("generate_series"));
            return new Relation.Computed(
                    List.of(new DataType.Field(name, series.types().get(0))), series, (double) series.estimatedRows());
        }
        Relation relation = catalog.call(name, positional, named);
        if (relation == null) {
            throw SqlState.UNKNOWN_FUNCTION.error("there is no table function " + Names.quote(name));
        }
        return relation;
    }

    private Expression argument(SqlNode node) {
        Expression value = constants.of(node);
        if (value == null) {
            throw new Misuse(
                    SqlState.INVALID_ARGUMENT, "this argument must be a constant; put text in single quotes", node);
        }
        return value;
    }
}
