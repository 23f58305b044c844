package org.stoadb.sql.validate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOperator;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Cast;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Parameter;
import org.stoadb.error.SqlState;
import org.stoadb.sql.logical.Types;
import org.stoadb.sql.operator.AggregateOperator;
import org.stoadb.sql.operator.AggregateOperator.Part;
import org.stoadb.sql.operator.Constants;
import org.stoadb.sql.operator.Misuse;
import org.stoadb.sql.operator.OuterColumn;
import org.stoadb.sql.operator.OuterValue;
import org.stoadb.sql.operator.ScalarOperator;
import org.stoadb.sql.operator.Subquery;
import org.stoadb.sql.operator.WindowCall;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** Asks the engine for the type of each expression, and learns the types of parameters from how they are used. */
final class Typing {
    private final Constants constants;
    private final List<DataType> parameterTypes;

    Typing(Constants constants, List<DataType> parameterTypes) {
        this.constants = constants;
        this.parameterTypes = new ArrayList<>(parameterTypes);
    }

    List<DataType> parameterTypes() {
        return List.copyOf(parameterTypes);
    }

    /** The node's type, or null for a query or an alias, which Calcite types. */
    @Nullable
    RelDataType typeOf(SqlNode node, Function<SqlNode, RelDataType> operandTypes) {
        if (!(node instanceof SqlCall call)) {
            Expression leaf = constants.leaf(node);
            return leaf == null ? null : Types.relType(leaf.type());
        }
        SqlOperator operator = call.getOperator();
        if (operator instanceof ScalarOperator scalar) {
            List<Expression> operands = standIns(call.getOperandList(), operandTypes);
            return Types.relType(inferParameters(Misuse.blame(call, () -> scalar.apply(operands)), operands)
                    .type());
        } else if (operator instanceof AggregateOperator || operator instanceof WindowCall) {
            String name = operator instanceof WindowCall window ? window.function() : operator.getName();
            List<DataType> types = Part.ARGUMENTS.of(call).stream()
                    .map(operandTypes)
                    .map(Types::dataType)
                    .toList();
            return Types.relType(Misuse.blame(call, () -> AggregateOperator.resultType(name, types)));
        } else if (operator instanceof Subquery subquery) {
            return Types.relType(subqueryType(subquery, call, operandTypes));
        }
        if (operator instanceof OuterValue outer) {
            return operandTypes.apply(outer.value());
        }
        return operator instanceof OuterColumn column ? column.type() : null;
    }

    private DataType subqueryType(Subquery subquery, SqlCall call, Function<SqlNode, RelDataType> operandTypes) {
        List<DataType.Field> columns = Types.fields(operandTypes.apply(Subquery.query(call)));
        List<Expression> values = standIns(Subquery.values(call), operandTypes);
        int wanted = Math.max(1, values.size());
        if (subquery.use() != Subquery.Use.EXISTS && columns.size() != wanted) {
            throw new Misuse(
                    SqlState.INVALID_STATEMENT,
                    "this sub-query gives " + columns.size() + " columns, and must give " + wanted,
                    Subquery.query(call));
        }
        for (int i = 0; i < values.size(); i++) {
            List<Expression> pair =
                    List.of(values.get(i), new Column(i, columns.get(i).type()));
            inferParameters(Misuse.blame(call, () -> ScalarOperator.named("=").apply(pair)), pair);
        }
        return switch (subquery.use()) {
            case SCALAR -> columns.get(0).type();
            case LIST -> DataType.list(columns.get(0).type());
            case EXISTS, ANY -> DataType.BOOLEAN;
        };
    }

    /** A type can rest on a literal's value, so literals stand for themselves. Columns stand for all else. */
    private List<Expression> standIns(List<SqlNode> operands, Function<SqlNode, RelDataType> operandTypes) {
        List<Expression> standIns = new ArrayList<>();
        for (SqlNode operand : operands) {
            Expression leaf = constants.leaf(operand);
            standIns.add(
                    leaf != null ? leaf : new Column(standIns.size(), Types.dataType(operandTypes.apply(operand))));
        }
        return standIns;
    }

    /** A parameter of unknown type takes the type that the engine casts it to, or else that of its neighbours. */
    private Expression inferParameters(Expression built, List<Expression> operands) {
        if (operands.stream().anyMatch(Parameter.class::isInstance)) {
            built.anyPart(part -> {
                if (part instanceof Cast cast) {
                    infer(cast.operand(), cast.type());
                }
                return false;
            });
            operands.stream()
                    .map(Expression::type)
                    .filter(type -> type.kind() != TypeKind.NULL)
                    .findFirst()
                    .ifPresent(type -> operands.forEach(operand -> infer(operand, type)));
        }
        return built;
    }

    private void infer(Expression operand, DataType type) {
        if (operand instanceof Parameter parameter
                && parameter.index() < parameterTypes.size()
                && parameterTypes.get(parameter.index()).kind() == TypeKind.NULL) {
            parameterTypes.set(parameter.index(), type);
        }
    }
}
