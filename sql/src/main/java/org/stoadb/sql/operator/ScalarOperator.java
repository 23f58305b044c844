package org.stoadb.sql.operator;

import java.util.List;
import java.util.function.Function;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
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

    /** Operators of the same name are equal, so the name must tell all that the builder depends on. */
    public ScalarOperator(String name, Function<List<Expression>, Expression> builder) {
        super(name, SqlKind.OTHER);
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

    @Override
    public Expression apply(List<Expression> operands) {
        return builder.apply(operands);
    }

    @Override
    public void unparse(SqlWriter writer, SqlCall call, int leftPrecedence, int rightPrecedence) {
        SqlSyntax.FUNCTION.unparse(writer, this, call, leftPrecedence, rightPrecedence);
    }
}
