package org.stoadb.engine.function.nested;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.nested.Parts;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;

/** Reordering the elements of lists, and treating them as sets. */
public final class ListOrder {
    /** How to sort. */
    public record Direction(boolean descending, boolean nullsFirst) implements Comparator<Bytes> {
        @Override
        public int compare(Bytes left, Bytes right) {
            boolean reversed = (Parts.isNull(left) || Parts.isNull(right)) ? nullsFirst : descending;
            return reversed ? right.compareTo(left) : left.compareTo(right);
        }
    }

    private ListOrder() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Lists", ListOrder.class);
        section.define(
                        "list_sort(list, order, nulls)",
                        "The elements in order: 'ASC' or 'DESC', and 'NULLS LAST' or 'NULLS FIRST', by default the"
                                + " former.",
                        "array_sort")
                .binder("LIST, VARCHAR? -> LIST", "bindSort")
                .binder("LIST, VARCHAR, VARCHAR -> LIST", "bindSort")
                .example("list_sort([2, NULL, 1])", "[1, 2, NULL]");
        section.define("list_reverse_sort(list, nulls)", "The elements in descending order.", "array_reverse_sort")
                .binder("LIST, VARCHAR? -> LIST", "bindReverseSort")
                .example("list_reverse_sort([1, NULL, 2])", "[2, 1, NULL]");
        section.define("list_reverse(list)", "The elements from last to first.", "array_reverse")
                .binder("LIST -> LIST", "bindSameType", "reverse")
                .example("list_reverse([1, 2])", "[2, 1]");
        section.define("list_distinct(list)", "The first of each value, NULL aside.", "array_distinct")
                .binder("LIST -> LIST", "bindSameType", "distinct")
                .example("list_distinct([2, NULL, 1, 2])", "[2, 1]");
        section.define("list_unique(list)", "How many values differ, NULL aside.", "array_unique")
                .partial("LIST -> BIGINT", "distinctCount")
                .example("list_unique([2, NULL, 1, 2])", "2");
        section.define("list_intersect(list, other)", "The distinct values that both have.", "array_intersect")
                .binder("LIST, LIST -> LIST", "bindSameType", "intersect")
                .example("list_intersect([1, 2, 2], [2, 3])", "[2]");
    }

    public static Expression bindSort(Invocation call) {
        return sorted(call, choice(call, 1, "ASC", "DESC"), 2);
    }

    public static Expression bindReverseSort(Invocation call) {
        return sorted(call, true, 1);
    }

    public static Expression bindSameType(Invocation call, String method) {
        Invocation unified = new Invocation(call.name(), Expressions.unify(call.arguments()));
        return unified.call(RowRoutine.of(ListOrder.class, method).failing(), unified.type(0));
    }

    private static Expression sorted(Invocation call, boolean descending, int nullsArgument) {
        Direction direction = new Direction(descending, choice(call, nullsArgument, "NULLS LAST", "NULLS FIRST"));
        return call.with(call.argument(0))
                .call(RowRoutine.of(ListOrder.class, "sort", direction).failing(), call.type(0));
    }

    /** Whether an optional argument picks the second of two words. */
    private static boolean choice(Invocation call, int index, String usual, String other) {
        String word = index < call.size() ? String.valueOf(call.constant(index)).toUpperCase(Locale.ROOT) : usual;
        if (!word.equals(usual) && !word.equals(other)) {
            throw SqlState.INVALID_ARGUMENT.error(
                    call.name() + " takes '" + usual + "' or '" + other + "', not '" + word + "'");
        }
        return word.equals(other);
    }

    public static Bytes sort(Bytes list, Direction direction, TextBuilder out) {
        List<Bytes> parts = Parts.split(list);
        parts.sort(direction);
        return listOf(parts, out);
    }

    public static Bytes reverse(Bytes list, TextBuilder out) {
        List<Bytes> parts = Parts.split(list);
        Collections.reverse(parts);
        return listOf(parts, out);
    }

    public static Bytes distinct(Bytes list, TextBuilder out) {
        return listOf(ListAccess.distinct(list), out);
    }

    public static long distinctCount(Bytes list) {
        return ListAccess.distinct(list).size();
    }

    public static Bytes intersect(Bytes list, Bytes other, TextBuilder out) {
        Set<Bytes> shared = ListAccess.distinct(list);
        shared.retainAll(ListAccess.distinct(other));
        return listOf(shared, out);
    }

    private static Bytes listOf(Collection<Bytes> parts, TextBuilder out) {
        parts.forEach(out::append);
        return out.toBytes();
    }
}
