package org.stoadb.sql.operator;

import java.util.List;
import java.util.function.Function;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSpecialOperator;
import org.apache.calcite.sql.SqlSyntax;
import org.apache.calcite.sql.SqlWriter;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.schema.Names;
import org.stoadb.sql.translate.NativeOperator;
import org.stoadb.type.DataType;

/** A scalar function or operator. The expression that it builds gives both its type and its value. */
public final class ScalarOperator extends SqlSpecialOperator implements NativeOperator {
    private final Function<List<Expression>, Expression> builder;

    /** The body of the lambda that the builder holds, if it does. */
    private final List<SqlNode> enclosed;

    /** Operators of the same name are equal, so the name must tell all that the builder depends on. */
    public ScalarOperator(String name, Function<List<Expression>, Expression> builder) {
        this(name, builder, List.of());
    }

    ScalarOperator(String name, Function<List<Expression>, Expression> builder, List<SqlNode> enclosed) {
        super(name, SqlKind.OTHER);
        this.enclosed = enclosed;
        this.builder = builder;
    }

    public static ScalarOperator named(String name) {
        String key = Names.key(name);
        return new ScalarOperator(key, operands -> SpecialForms.build(key, operands));
    }

    public static ScalarOperator cast(DataType type) {
        return new ScalarOperator("cast as " + type, operands -> Expressions.cast(operands.get(0), type));
    }

    /** An operator without operands that stands for a literal or a parameter. */
    public static ScalarOperator constant(Expression value) {
        return new ScalarOperator(value + "::" + value.type(), operands -> value);
    }

    /** Whether a call would give another value each time, whatever its operands are. */
    public static boolean isVolatile(SqlCall call) {
        if (!(call.getOperator() instanceof ScalarOperator function)) {
            return false;
        }
        return call.operandCount() == 0
                ? !function.apply(List.of()).isDeterministic()
                : !Calls.find(function.enclosed, ScalarOperator::isVolatile).isEmpty();
    }

    @Override
    public Expression apply(List<Expression> operands) {
        return builder.apply(operands);
    }

    @Override
    public void unparse(SqlWriter writer, SqlCall call, int leftPrecedence, int rightPrecedence) {
        SqlSyntax.FUNCTION.unparse(writer, this, call, leftPrecedence, rightPrecedence);
    }
}
