package org.stoadb.sql.optimize.algebra;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;

/**
 * One use of rows that are computed once.
 *
 * @param sources for each column, the column of the definition's body that it shows
 */
public record SharedNode(Definition definition, List<Column> columns, List<Column> sources) implements Node {
    /** The tree behind several uses. It is never correlated, and each pass replaces it once. */
    public static final class Definition {
        private Node body;

        public Definition(Node body) {
            this.body = body;
        }

        public Node body() {
            return body;
        }

        public void rewrite(UnaryOperator<Node> pass) {
            body = pass.apply(body);
        }

        /** A use of the body's columns under new ids. */
        public SharedNode use(List<Column> sources, Columns columns) {
            return new SharedNode(this, columns.createLike(sources), sources);
        }
    }

    @Override
    public Node rebuild(UnaryOperator<Node> inputs, UnaryOperator<Expression> expressions) {
        return this;
    }

    @Override
    public boolean givesOneRow() {
        return definition.body.givesOneRow();
    }

    /** The definitions that a tree depends on, each before those that it uses itself, with the number of their uses. */
    public static Map<Definition, Integer> definitionsOf(Node root) {
        Map<Definition, Integer> uses = new HashMap<>();
        Deque<Definition> order = new ArrayDeque<>();
        collect(root, uses, order);
        Map<Definition, Integer> ordered = new LinkedHashMap<>();
        for (Definition definition : order) {
            ordered.put(definition, requireNonNull(uses.get(definition)));
        }
        return ordered;
    }

    private static void collect(Node node, Map<Definition, Integer> uses, Deque<Definition> order) {
        if (node instanceof SharedNode use && uses.merge(use.definition, 1, Integer::sum) == 1) {
            collect(use.definition.body, uses, order);
            order.push(use.definition);
        }
        for (Node input : node.inputs()) {
            collect(input, uses, order);
        }
    }
}
