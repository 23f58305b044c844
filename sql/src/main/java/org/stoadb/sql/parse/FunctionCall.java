package org.stoadb.sql.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.calcite.sql.SqlBasicCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelectKeyword;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.function.Functions;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.window.WindowFunctions;
import org.stoadb.error.SqlState;
import org.stoadb.sql.operator.AggregateOperator;
import org.stoadb.sql.operator.AggregateOperator.Part;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.operator.Misuse;
import org.stoadb.sql.operator.SortKey;
import org.stoadb.sql.operator.TableFunction;
import org.stoadb.sql.operator.WindowCall;
import org.stoadb.sql.operator.WindowFrame;

/** A call as it is written. The grammar fills it in, and the engine's registries tell what kind of call it is. */
final class FunctionCall {
    private static final Map<String, String> SYNONYMS = Map.of(
            "percentile_cont", "quantile_cont",
            "percentile_disc", "quantile_disc",
            "grouping_id", AggregateOperator.GROUPING);
    private static final Map<String, String> WINDOW_SYNONYMS = Map.of("first", "first_value", "last", "last_value");

    private final String name;
    private final List<SqlNode> arguments = new ArrayList<>();
    private final List<String> argumentNames = new ArrayList<>();

    boolean distinct;
    boolean ignoreNulls;
    boolean withinGroup;
    List<SqlNode> order = List.of();

    @Nullable
    SqlNode filter;

    @Nullable
    WindowClause window;

    FunctionCall(String name) {
        this.name = SYNONYMS.getOrDefault(Names.key(name), Names.key(name));
    }

    void add(@Nullable SqlIdentifier argumentName, SqlNode value) {
        if (argumentName != null) {
            argumentNames.add(argumentName.getSimple());
        } else if (!argumentNames.isEmpty()) {
            throw new Misuse(SqlState.SYNTAX_ERROR, "an argument without a name cannot follow a named one", value);
        }
        arguments.add(value);
    }

    SqlNode asTable(boolean ordinality, SqlParserPos pos) {
        return new TableFunction(name, argumentNames, ordinality).createCall(pos, arguments);
    }

    SqlNode asExpression(NamedWindows windows, SqlParserPos pos) {
        if (withinGroup && order.size() == 1 && (name.startsWith("quantile_") || name.equals("mode"))) {
            takeValueFromOrder(pos);
        }
        if (window != null) {
            return overWindow(window, windows, pos);
        }
        if (AggregateOperator.exists(name)) {
            return aggregate(pos);
        }
        if (WindowFunctions.find(name) != null) {
            throw new Misuse(SqlState.INVALID_STATEMENT, name + " is a window function, and needs OVER", pos);
        }
        if (Functions.exists(name) && (distinct || ignoreNulls || filter != null || !order.isEmpty())) {
            throw new Misuse(
                    SqlState.INVALID_STATEMENT,
                    name + " is not an aggregate function, so it takes no DISTINCT, ORDER BY, FILTER or IGNORE NULLS",
                    pos);
        }
        return Calls.call(name, pos, argumentsWithNames(pos));
    }

    /** The engine takes the value first, and a negative fraction for a descending order. */
    private void takeValueFromOrder(SqlParserPos pos) {
        SortKey key = SortKey.of(order.get(0));
        if (key.descending()) {
            arguments.replaceAll(fraction -> Calls.negative(fraction, pos));
        }
        arguments.add(0, key.value());
        order = List.of();
    }

    private SqlNode aggregate(SqlParserPos pos) {
        SqlNodeList filters = new SqlNodeList(pos);
        if (ignoreNulls && !arguments.isEmpty()) {
            SqlNode present = Calls.negatedIf(true, Calls.call("is null", pos, arguments.get(0)));
            filters.add(filter == null ? present : Calls.call("and", pos, filter, present));
        } else if (filter != null) {
            filters.add(filter);
        }
        return new AggregateOperator(name, null)
                .createCall(
                        distinct ? SqlSelectKeyword.DISTINCT.symbol(pos) : null,
                        pos,
                        new SqlNodeList(arguments, pos),
                        filters,
                        new SqlNodeList(order, pos));
    }

    private SqlNode overWindow(WindowClause clause, NamedWindows windows, SqlParserPos pos) {
        String function = filter == null ? WINDOW_SYNONYMS.getOrDefault(name, name) : name;
        SqlBasicCall call = new WindowCall(function, distinct, ignoreNulls, WindowFrame.DEFAULT).emptyCall(pos);
        Part.ARGUMENTS.of(call).addAll(arguments);
        if (filter != null) {
            Part.FILTER.of(call).add(filter);
        }
        windows.await(clause, () -> {
            Part.ORDER.of(call).addAll(order.isEmpty() ? clause.order : order);
            Part.PARTITION.of(call).addAll(clause.partition);
            Part.FRAME_OFFSETS.of(call).addAll(clause.offsets);
            WindowFrame frame = order.isEmpty() ? clause.frame : wholePartition(clause, pos);
            if (frame != null) {
                call.setOperator(new WindowCall(function, distinct, ignoreNulls, frame));
            }
        });
        return call;
    }

    /** Where each row's frame is its whole partition, the order of the arguments can be the window's own. */
    private static WindowFrame wholePartition(WindowClause clause, SqlParserPos pos) {
        if (clause.frame == null ? !clause.order.isEmpty() : !clause.frame.isWholePartition()) {
            throw new Misuse(
                    SqlState.NOT_SUPPORTED,
                    "ORDER BY among a window function's arguments needs a frame of the whole partition",
                    pos);
        }
        return WindowFrame.WHOLE_PARTITION;
    }

    /** A scalar function takes a named argument as two: its name as text, and its value. */
    private List<SqlNode> argumentsWithNames(SqlParserPos pos) {
        int positional = arguments.size() - argumentNames.size();
        List<SqlNode> operands = new ArrayList<>(arguments.subList(0, positional));
        for (int i = 0; i < argumentNames.size(); i++) {
            operands.add(Calls.text(argumentNames.get(i), pos));
            operands.add(arguments.get(positional + i));
        }
        return operands;
    }
}
