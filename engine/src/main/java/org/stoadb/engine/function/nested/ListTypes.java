package org.stoadb.engine.function.nested;

import java.util.List;
import org.stoadb.engine.cast.Coercion;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.nested.Packing;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;

/** Brings arguments to one type, since parts are equal as bytes only if their types are the same. */
final class ListTypes {
    private ListTypes() {}

    /** The type in which a value meets the elements or keys of a list or a map. */
    static DataType commonWithFirstField(Expression container, Expression value) {
        return Coercion.commonType(List.of(new Column(0, container.type().fieldType(0)), value));
    }

    /** The list, and the value as a part, with one element type. */
    static Expression[] listAndPart(Expression list, Expression value) {
        DataType element = commonWithFirstField(list, value);
        return new Expression[] {
            Expressions.cast(list, DataType.list(element)), Packing.part(Expressions.cast(value, element))
        };
    }

    static Expression emptyIfNull(Expression container) {
        return Expressions.coalesce(List.of(container, new Literal(Bytes.EMPTY, container.type())));
    }
}
