package org.stoadb.sql.optimize.rewrite;

import static org.stoadb.sql.optimize.algebra.Lists.zip;

import java.util.Map;
import org.stoadb.sql.optimize.algebra.ComputeNode;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.algebra.SharedNode;

/** Puts the body of a shared definition in the place of its only use, where filters and joins can reach into it. */
public final class SingleUseInliner {
    private final Map<SharedNode.Definition, Integer> uses;

    private SingleUseInliner(Map<SharedNode.Definition, Integer> uses) {
        this.uses = uses;
    }

    public static Node inline(Node root) {
        SingleUseInliner inliner = new SingleUseInliner(SharedNode.definitionsOf(root));
        inliner.uses.forEach((definition, count) -> {
            if (count > 1) {
                definition.rewrite(inliner::visit);
            }
        });
        return inliner.uses.containsValue(1) ? inliner.visit(root) : root;
    }

    private Node visit(Node node) {
        if (node instanceof SharedNode use && uses.getOrDefault(use.definition(), 0) == 1) {
            return ComputeNode.of(visit(use.definition().body()), zip(use.columns(), use.sources()));
        }
        return node.mapInputs(this::visit);
    }
}
