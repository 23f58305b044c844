package org.stoadb.sql.operator;

import java.util.List;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlAggFunction;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlFunctionCategory;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.type.ReturnTypes;
import org.apache.calcite.util.Optionality;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.aggregate.function.AggregateFunctions;
import org.stoadb.engine.window.WindowFunctions;
import org.stoadb.type.DataType;

/** One of the engine's aggregate functions. In a parse tree, its operands are the lists that {@link Part} names. */
public class AggregateOperator extends SqlAggFunction {
    public static final String GROUPING = "grouping";

    /** The operands of an aggregate call, which has the first three, and of a {@link WindowCall}. */
    public enum Part {
        ARGUMENTS,
        FILTER,
        ORDER,
        PARTITION,
        FRAME_OFFSETS;

        @SuppressWarnings("EnumOrdinal")
        public SqlNodeList of(SqlCall call) {
            return call.operand(ordinal());
        }
    }

    /** @param type the result's type in a relational tree, or null in a parse tree */
    public AggregateOperator(String name, @Nullable RelDataType type) {
        super(
                name,
                null,
                name.equals(GROUPING) ? SqlKind.GROUPING : SqlKind.OTHER_FUNCTION,
                type == null ? null : ReturnTypes.explicit(type),
                null,
                null,
                SqlFunctionCategory.SYSTEM,
                false,
                false,
                Optionality.OPTIONAL);
    }

    public static boolean exists(String name) {
        return name.equals(GROUPING) || AggregateFunctions.names().contains(name);
    }

    public static boolean isCall(SqlCall call) {
        return call.getOperator() instanceof AggregateOperator;
    }

    /** The type of an aggregate or window function's result. */
    public static DataType resultType(String name, List<DataType> argumentTypes) {
        if (name.equals(GROUPING)) {
            return DataType.BIGINT;
        }
        return exists(name)
                ? AggregateFunctions.resolve(name, argumentTypes).resultType()
                : WindowFunctions.resultType(name, argumentTypes);
    }

    @Override
    public boolean isQuantifierAllowed() {
        return true;
    }
}
