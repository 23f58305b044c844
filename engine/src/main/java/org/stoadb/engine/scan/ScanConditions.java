package org.stoadb.engine.scan;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Comparison.Operator;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.In;
import org.stoadb.engine.expression.IsNull;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.Not;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Hints.ColumnFilter;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Settings.FastPath;
import org.stoadb.engine.pipeline.ValueFilter.Sieve;
import org.stoadb.engine.table.RowGroup;
import org.stoadb.storage.statistics.ChunkStatistics;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;
import org.stoadb.vector.ValueSet;
import org.stoadb.vector.Vector;

/** Sorts a scan's conditions and hints, once parameters are known, into checks of single columns and the rest. */
final class ScanConditions {
    private static final long MAX_LIST_SPAN = 1 << 22;

    private final Scan scan;
    private final QueryContext context;
    private final Map<Integer, ValueSet> ranges = new LinkedHashMap<>();
    private final List<ColumnCheck> checks = new ArrayList<>();
    private final List<Predicate<RowGroup>> bounds = new ArrayList<>();
    private final List<Expression> rest = new ArrayList<>();

    ScanConditions(Scan scan, Hints hints, QueryContext context) {
        this.scan = scan;
        this.context = context;
        for (Expression condition : scan.conditions()) {
            if (!context.settings().allows(FastPath.SCAN_FILTERS) || !take(condition)) {
                rest.add(condition);
            }
        }
        ranges.forEach((column, range) -> checks.add(new LongCheck(column, () -> range, false)));
        hints.filters().forEach(this::take);
    }

    List<ColumnCheck> checks() {
        return checks;
    }

    /** The conditions to evaluate, in this order, on the rows that pass the checks. */
    List<Expression> rest() {
        return rest;
    }

    boolean mayMatch(RowGroup rowGroup) {
        for (ColumnCheck check : checks) {
            if (check.rejectsAll(statistics(rowGroup, check.column()))) {
                return false;
            }
        }
        for (Predicate<RowGroup> bound : bounds) {
            if (!bound.test(rowGroup)) {
                return false;
            }
        }
        return true;
    }

    private void take(ColumnFilter hint) {
        if (isStored(hint.column()) && scan.types().get(hint.column()).form() == Form.LONG) {
            checks.add(new LongCheck(hint.column(), hint.filter(), true));
            Sieve sieve = hint.filter().sieve();
            if (sieve != null) {
                checks.add(new SieveCheck(hint.column(), sieve));
            }
        }
    }

    /** Returns whether the checks now cover the condition. */
    private boolean take(Expression condition) {
        int column = condition.columns().nextSetBit(0);
        if (condition.columns().cardinality() != 1
                || !isStored(column)
                || condition.mayFail()
                || !condition.isDeterministic()) {
            return false;
        }
        if (condition instanceof Not not
                && not.operand() instanceof IsNull isNull
                && isNull.operand() instanceof Column) {
            checks.add(new NotNullCheck(column));
            return true;
        }
        DataType type = scan.types().get(column);
        if (type.form() == Form.LONG) {
            return takeLongs(column, valuesThatMeet(condition));
        }
        takeBound(column, condition);
        if (type.form() != Form.BYTES || holdsForNull(condition)) {
            return false;
        }
        checks.add(new TextCheck(column, type, condition, context));
        return true;
    }

    private boolean takeLongs(int column, @Nullable ValueSet set) {
        if (set == null) {
            return false;
        } else if (set.bits() == null) {
            ranges.merge(
                    column, set, (a, b) -> ValueSet.between(Math.max(a.low(), b.low()), Math.min(a.high(), b.high())));
        } else {
            checks.add(new LongCheck(column, () -> set, false));
        }
        return true;
    }

    private @Nullable ValueSet valuesThatMeet(Expression condition) {
        Comparison comparison = withColumnFirst(condition);
        if (comparison != null) {
            return constant(comparison.right()) instanceof Long value ? range(comparison.operator(), value) : null;
        } else if (condition instanceof In in && in.operand() instanceof Column) {
            long[] values = in.candidates().stream()
                    .map(this::constant)
                    .filter(Long.class::isInstance)
                    .mapToLong(Long.class::cast)
                    .sorted()
                    .toArray();
            long span = values.length == 0 ? 0 : values[values.length - 1] - values[0];
            return span >= 0 && span < MAX_LIST_SPAN ? ValueSet.of(values, values.length) : null;
        } else if (condition instanceof Not not && not.operand() instanceof Column) {
            return ValueSet.between(0, 0);
        }
        return condition instanceof Column ? ValueSet.between(1, 1) : null;
    }

    private static @Nullable ValueSet range(Operator operator, long value) {
        return switch (operator) {
            case EQUAL, NOT_DISTINCT -> ValueSet.between(value, value);
            case LESS -> value == Long.MIN_VALUE ? ValueSet.EMPTY : ValueSet.between(Long.MIN_VALUE, value - 1);
            case LESS_OR_EQUAL -> ValueSet.between(Long.MIN_VALUE, value);
            case GREATER -> value == Long.MAX_VALUE ? ValueSet.EMPTY : ValueSet.between(value + 1, Long.MAX_VALUE);
            case GREATER_OR_EQUAL -> ValueSet.between(value, Long.MAX_VALUE);
            case NOT_EQUAL, DISTINCT -> null;
        };
    }

    /** Lets a comparison on a column of another form than long skip row groups. */
    private void takeBound(int column, Expression condition) {
        Comparison comparison = withColumnFirst(condition);
        Object value = comparison == null ? null : constant(comparison.right());
        if (comparison == null || value == null) {
            return;
        }
        Form form = scan.types().get(column).form();
        bounds.add(rowGroup -> {
            ChunkStatistics chunk = statistics(rowGroup, column);
            Vector values = Vector.ofValues(form, chunk.min(), value, chunk.max());
            boolean any = chunk.min() != null;
            return switch (comparison.operator()) {
                case EQUAL, NOT_DISTINCT ->
                    any && values.compare(0, values, 1) <= 0 && values.compare(1, values, 2) <= 0;
                case LESS, LESS_OR_EQUAL -> any && values.compare(0, values, 1) <= 0;
                case GREATER, GREATER_OR_EQUAL -> any && values.compare(1, values, 2) <= 0;
                case NOT_EQUAL, DISTINCT -> true;
            };
        });
    }

    /** The condition as a comparison of a bare column with a constant, if it is one. */
    private static @Nullable Comparison withColumnFirst(Expression condition) {
        if (!(condition instanceof Comparison comparison)) {
            return null;
        } else if (comparison.left() instanceof Column && comparison.right().isConstant()) {
            return comparison;
        }
        return comparison.right() instanceof Column && comparison.left().isConstant()
                ? new Comparison(comparison.operator().reversed(), comparison.right(), comparison.left())
                : null;
    }

    private boolean holdsForNull(Expression condition) {
        return Long.valueOf(1).equals(constant(condition.replaceColumns(column -> Literal.nullOf(column.type()))));
    }

    private @Nullable Object constant(Expression expression) {
        return Evaluator.constant(expression, context);
    }

    private boolean isStored(int column) {
        return scan.columns().get(column) != Scan.ROW_ID;
    }

    private ChunkStatistics statistics(RowGroup rowGroup, int column) {
        return rowGroup.statistics(scan.columns().get(column));
    }
}
