package org.stoadb.sql.optimize.joinorder;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a cheap tree for a graph: greedily while many parts are left, and then exhaustively. */
final class JoinSearch {
    private static final int MAX_EXHAUSTIVE = 8;

    /** With very many inputs each candidate costs more to estimate, so fewer are tried. */
    private static final int MAX_EXHAUSTIVE_IN_LARGE_GRAPH = 4;

    private static final int LARGE_GRAPH = 20;

    private final JoinModel model;
    private final List<JoinTree> parts = new ArrayList<>();

    private JoinSearch(JoinGraph graph) {
        model = new JoinModel(graph);
        for (int i = 0; i < graph.vertices.size(); i++) {
            parts.add(new JoinTree(graph, i));
        }
    }

    static JoinTree cheapest(JoinGraph graph) {
        JoinSearch search = new JoinSearch(graph);
        search.mergeGreedily(graph.vertices.size() < LARGE_GRAPH ? MAX_EXHAUSTIVE : MAX_EXHAUSTIVE_IN_LARGE_GRAPH);
        JoinTree tree = search.searchAll();
        if (tree == null) {
            search.mergeGreedily(1);
        }
        return tree == null ? search.parts.get(0) : tree;
    }

    private void mergeGreedily(int partsLeft) {
        List<JoinTree> candidates = new ArrayList<>();
        while (parts.size() > partsLeft) {
            // Cross products come last, when nothing else can be joined.
            for (int pass = 0; candidates.isEmpty(); pass++) {
                for (int i = 0; i < parts.size(); i++) {
                    addCandidates(parts.get(i), parts.subList(0, i), pass > 0, candidates);
                }
            }
            JoinTree best = Collections.min(candidates, Comparator.comparingDouble(JoinSearch::growth));
            candidates.removeIf(candidate -> (candidate.inputs & best.inputs) != 0);
            parts.removeIf(part -> (part.inputs & best.inputs) != 0);
            addCandidates(best, parts, false, candidates);
            parts.add(best);
        }
    }

    /** Favours small results, and among them those that are smaller than their inputs. */
    private static double growth(JoinTree tree) {
        double larger = Math.max(requireNonNull(tree.left).rows, requireNonNull(tree.right).rows);
        return tree.rows * Math.max(1, tree.rows / larger);
    }

    private void addCandidates(JoinTree part, List<JoinTree> others, boolean crossProducts, List<JoinTree> candidates) {
        for (JoinTree other : others) {
            JoinTree joined = crossProducts || areLinked(other, part) ? model.join(other, part) : null;
            if (joined != null) {
                candidates.add(joined);
            }
        }
    }

    /** Dynamic programming over the subsets of the parts. Returns null if a cross product that it shuns is needed. */
    private @Nullable JoinTree searchAll() {
        @Nullable JoinTree[] best = new JoinTree[1 << parts.size()];
        for (int i = 0; i < parts.size(); i++) {
            best[1 << i] = parts.get(i);
        }
        for (int set = 3; set < best.length; set++) {
            int lowest = Integer.lowestOneBit(set);
            for (int right = set - lowest; right > 0; right = (right - 1) & (set - lowest)) {
                JoinTree one = best[set - right];
                JoinTree other = best[right];
                if (one != null && other != null && (areLinked(one, other) || one.isClosed() || other.isClosed())) {
                    JoinTree joined = model.join(one, other);
                    JoinTree known = best[set];
                    if (joined != null && (known == null || joined.cost < known.cost)) {
                        best[set] = joined;
                    }
                }
            }
        }
        return best[best.length - 1];
    }

    private static boolean areLinked(JoinTree one, JoinTree other) {
        return (one.neighbours & other.inputs) != 0;
    }
}
