package org.stoadb.engine.expression;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.stoadb.engine.cast.Casts;
import org.stoadb.type.DataType;

/**
 * A typed, immutable computation of one value for each row. Build one with {@link Expressions}, which adds the casts
 * that the records' constructors take for granted.
 */
public sealed interface Expression
        permits Column, Literal, Parameter, Comparison, And, Or, Not, IsNull, In, Case, Coalesce, Cast, Call {
    DataType type();

    default List<Expression> operands() {
        return List.of();
    }

    /** The same operation on other operands of the same types. */
    default Expression withOperands(List<Expression> operands) {
        return this;
    }

    /** The same operation on the results of a rewrite of each operand. */
    default Expression mapOperands(UnaryOperator<Expression> rewrite) {
        List<Expression> rewritten = new ArrayList<>(operands());
        rewritten.replaceAll(rewrite);
        return withOperands(rewritten);
    }

    /** The expression with each column replaced by another expression of the column's type. */
    default Expression replaceColumns(Function<Column, Expression> replacement) {
        return this instanceof Column column
                ? replacement.apply(column)
                : mapOperands(operand -> operand.replaceColumns(replacement));
    }

    /** The indexes of the columns that it reads. */
    default BitSet columns() {
        BitSet columns = new BitSet();
        anyPart(part -> {
            if (part instanceof Column column) {
                columns.set(column.index());
            }
            return false;
        });
        return columns;
    }

    /** Whether the test holds for this expression or for one below it. */
    default boolean anyPart(Predicate<Expression> test) {
        if (test.test(this)) {
            return true;
        }
        for (Expression operand : operands()) {
            if (operand.anyPart(test)) {
                return true;
            }
        }
        return false;
    }

    /** Whether equal rows give equal values within one run. */
    default boolean isDeterministic() {
        return !anyPart(part -> stability(part) == Stability.VOLATILE);
    }

    /** Whether it has one value throughout a run. It may depend on parameters, the clock or the time zone. */
    default boolean isConstant() {
        return !anyPart(part -> part instanceof Column || stability(part) == Stability.VOLATILE);
    }

    /** Whether it has the same value in every run, so that a cached plan may hold the value instead. */
    default boolean isFoldable() {
        return !anyPart(
                part -> part instanceof Column || part instanceof Parameter || stability(part) != Stability.IMMUTABLE);
    }

    /** Whether some row could raise an error, so that it must not be moved past a guard. */
    default boolean mayFail() {
        return anyPart(part -> part instanceof Call call
                ? call.routine().mayFail()
                : part instanceof Cast cast && Casts.mayFail(cast));
    }

    private static Stability stability(Expression part) {
        if (part instanceof Cast cast) {
            return Casts.dependsOnTimeZone(cast.operand().type(), cast.type()) ? Stability.STABLE : Stability.IMMUTABLE;
        }
        return part instanceof Call call ? call.routine().stability() : Stability.IMMUTABLE;
    }
}
