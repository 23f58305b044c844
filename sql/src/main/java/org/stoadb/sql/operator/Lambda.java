package org.stoadb.sql.operator;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.nested.EachElement;
import org.stoadb.engine.nested.Unnest;
import org.stoadb.engine.schema.Names;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;

/**
 * Builds the calls of list functions that take an expression of each element. The expression becomes part of the
 * operator. Whatever else it reads becomes operands after the list, which are resolved and typed as any others.
 */
public final class Lambda {
    private static final Set<String> FILTERS = Set.of("list_filter", "array_filter", "filter");
    private static final Set<String> TRANSFORMS =
            Set.of("list_transform", "array_transform", "list_apply", "array_apply", "apply");

    private final List<SqlIdentifier> parameters;
    private final List<SqlNode> operands = new ArrayList<>();

    /** Spells out the expression for the operator's name. */
    private final StringBuilder shape = new StringBuilder();

    /** Builds a part of the expression from the element, its position and the operands after the list. */
    private interface Part {
        Expression build(List<Expression> inputs);
    }

    private Lambda(List<SqlIdentifier> parameters) {
        this.parameters = parameters;
    }

    public static boolean isTakenBy(String function) {
        return FILTERS.contains(Names.key(function)) || TRANSFORMS.contains(Names.key(function));
    }

    public static SqlNode call(
            String function, SqlNode list, List<SqlIdentifier> parameters, SqlNode body, SqlParserPos pos) {
        if (parameters.size() > EachElement.FIRST_ARGUMENT) {
            throw new Misuse(SqlState.INVALID_STATEMENT, "a lambda takes an element and, if wanted, its position", pos);
        }
        Lambda lambda = new Lambda(parameters);
        lambda.operands.add(list);
        Part part = lambda.part(body);
        boolean filters = FILTERS.contains(Names.key(function));
        return new ScalarOperator(
                        Names.key(function) + " " + lambda.shape, values -> build(values, part, filters), List.of(body))
                .createCall(pos, lambda.operands);
    }

    private Part part(SqlNode node) {
        int parameter = parameterOf(node);
        if (parameter >= 0 && ((SqlIdentifier) node).isSimple()) {
            return input(parameter);
        } else if (parameter >= 0) {
            SqlIdentifier id = (SqlIdentifier) node;
            return part(Calls.field(id.skipLast(1), Util.last(id.names), id.getParserPosition()));
        } else if (node instanceof SqlCall call
                && call.getOperator() instanceof ScalarOperator operator
                && !Calls.isCall(call, Calls.UNNEST)) {
            shape.append(operator.getName()).append('(');
            List<Part> parts = call.getOperandList().stream().map(this::part).toList();
            shape.append(')');
            return inputs -> operator.applyOnce(
                    parts.stream().map(part -> part.build(inputs)).toList());
        }
        if (readsParameter(node)) {
            throw new Misuse(
                    SqlState.NOT_SUPPORTED,
                    "a sub-query, aggregate or window function cannot read a lambda's parameter",
                    node);
        }
        operands.add(node);
        return input(operands.size());
    }

    private Part input(int index) {
        shape.append('#').append(index);
        return inputs -> inputs.get(index);
    }

    private boolean readsParameter(@Nullable SqlNode node) {
        if (node instanceof SqlCall call) {
            return call.getOperandList().stream().anyMatch(this::readsParameter);
        }
        return node instanceof SqlNodeList list ? list.stream().anyMatch(this::readsParameter) : parameterOf(node) >= 0;
    }

    private int parameterOf(@Nullable SqlNode node) {
        for (int i = 0; i < parameters.size(); i++) {
            if (node instanceof SqlIdentifier id
                    && Names.same(id.names.get(0), parameters.get(i).getSimple())) {
                return i;
            }
        }
        return -1;
    }

    private static Expression build(List<Expression> operands, Part body, boolean filters) {
        DataType element = Unnest.elementType("a lambda", operands.get(0).type());
        Expression list = Expressions.cast(operands.get(0), DataType.list(element));
        List<Expression> arguments = new ArrayList<>(List.of(list));
        List<DataType> types = new ArrayList<>(List.of(element, DataType.BIGINT));
        List<Expression> inputs = new ArrayList<>(List.of(new Column(0, element), new Column(1, DataType.BIGINT)));
        for (Expression operand : Util.skip(operands)) {
            if (operand instanceof Literal) {
                inputs.add(operand);
            } else {
                inputs.add(new Column(types.size(), operand.type()));
                types.add(operand.type());
                arguments.add(operand);
            }
        }
        Expression each = filters ? Expressions.isTrue(body.build(inputs)) : body.build(inputs);
        Expression results =
                new Call("list_transform", new EachElement(types, each), arguments, DataType.list(each.type()));
        return filters ? Expressions.call("list_where", list, results) : results;
    }
}
