package org.stoadb.sql.optimize.algebra;

import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.type.DataType;

/** Hands out the columns of one query, and does sums on sets of them. */
public final class Columns {
    private int nextId;

    public Column create(DataType type) {
        return new Column(nextId++, type);
    }

    /** A new column of the type of each value. */
    public List<Column> createLike(List<? extends Expression> values) {
        return map(values, value -> create(value.type()));
    }

    public static BitSet readBy(Collection<? extends Expression> expressions) {
        BitSet ids = new BitSet();
        for (Expression expression : expressions) {
            if (expression instanceof Column column) {
                ids.set(column.index());
            } else {
                ids.or(expression.columns());
            }
        }
        return ids;
    }

    /** Whether the expression reads no column but those given. */
    public static boolean readsOnly(Expression expression, BitSet ids) {
        return !expression.anyPart(part -> part instanceof Column column && !ids.get(column.index()));
    }

    public static boolean readsAny(Expression expression, BitSet ids) {
        return expression.anyPart(part -> part instanceof Column column && ids.get(column.index()));
    }

    /** The expression with the mapped columns replaced. */
    public static Expression substitute(Expression expression, Map<Column, ? extends Expression> values) {
        return expression.replaceColumns(column -> {
            Expression value = values.get(column);
            return value == null ? column : value;
        });
    }
}
