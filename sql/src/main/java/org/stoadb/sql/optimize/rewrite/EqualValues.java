package org.stoadb.sql.optimize.rewrite;

import static org.stoadb.sql.optimize.algebra.Lists.distinct;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.stoadb.engine.expression.Expression;

/** Classes of values that are equal to each other. */
public final class EqualValues {
    private final Map<Expression, List<Expression>> classes = new LinkedHashMap<>();

    public void link(Expression one, Expression other) {
        List<Expression> merged = ownClass(one);
        if (!merged.contains(other)) {
            for (Expression member : ownClass(other)) {
                merged.add(member);
                classes.put(member, merged);
            }
        }
    }

    /** The value and its equals, or nothing if it was never linked. */
    public List<Expression> classOf(Expression value) {
        return classes.getOrDefault(value, List.of());
    }

    public List<List<Expression>> classes() {
        return distinct(classes.values());
    }

    private List<Expression> ownClass(Expression value) {
        return classes.computeIfAbsent(value, first -> new ArrayList<>(List.of(first)));
    }
}
