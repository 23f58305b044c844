package org.stoadb.tests.generator.grammar;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** For each feature, the number of statements that had it and whose results were compared. */
public final class Coverage {
    private final Map<Feature, Integer> counts = new ConcurrentHashMap<>();

    void expect(Feature feature) {
        counts.putIfAbsent(feature, 0);
    }

    public void add(Set<Feature> features) {
        features.forEach(feature -> counts.merge(feature, 1, Integer::sum));
    }

    public List<Feature> unreached() {
        return counts.keySet().stream()
                .filter(feature -> counts.get(feature) == 0)
                .toList();
    }

    @Override
    public String toString() {
        Map<String, String> bySubject = counts.keySet().stream()
                .sorted(comparing(Feature::name))
                .collect(groupingBy(
                        Feature::subject,
                        TreeMap::new,
                        mapping(feature -> feature.name() + " " + counts.get(feature), joining(", "))));
        return bySubject.entrySet().stream()
                .map(entry -> entry.getKey() + ": " + entry.getValue())
                .collect(joining("\n"));
    }
}
