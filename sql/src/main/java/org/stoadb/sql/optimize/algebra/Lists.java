package org.stoadb.sql.optimize.algebra;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** List operations that cost less than streams do in code that has not been compiled yet, as a planner's seldom is. */
public final class Lists {
    private Lists() {}

    public static <T, R> List<R> map(Collection<? extends T> items, Function<T, R> function) {
        List<R> mapped = new ArrayList<>(items.size());
        for (T item : items) {
            mapped.add(function.apply(item));
        }
        return mapped;
    }

    public static <T> List<T> filter(Collection<? extends T> items, Predicate<T> test) {
        List<T> kept = new ArrayList<>();
        for (T item : items) {
            if (test.test(item)) {
                kept.add(item);
            }
        }
        return kept;
    }

    public static <T> boolean all(Collection<? extends T> items, Predicate<T> test) {
        for (T item : items) {
            if (!test.test(item)) {
                return false;
            }
        }
        return true;
    }

    /** Removes the items that pass the test, and returns them. */
    public static <T> List<T> extract(List<T> items, Predicate<T> test) {
        List<T> taken = new ArrayList<>();
        items.removeIf(item -> test.test(item) && taken.add(item));
        return taken;
    }

    public static <T> List<T> concat(Collection<? extends T> first, Collection<? extends T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }

    public static <T> List<T> distinct(Collection<? extends T> items) {
        return new ArrayList<>(new LinkedHashSet<>(items));
    }

    public static <K, V> Map<K, V> zip(List<? extends K> keys, List<? extends V> values) {
        Map<K, V> pairs = new LinkedHashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            pairs.put(keys.get(i), values.get(i));
        }
        return pairs;
    }
}
