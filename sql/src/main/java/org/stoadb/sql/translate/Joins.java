package org.stoadb.sql.translate;

import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.List;
import org.apache.calcite.rel.core.AsofJoin;
import org.apache.calcite.rel.core.Correlate;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.join.JoinKind;
import org.stoadb.error.SqlState;
import org.stoadb.sql.optimize.algebra.AsofNode;
import org.stoadb.sql.optimize.algebra.JoinNode;
import org.stoadb.sql.optimize.algebra.Lists;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.algebra.Relation;
import org.stoadb.sql.optimize.algebra.UnionNode;
import org.stoadb.sql.optimize.rewrite.Conditions;

/** Translates joins. */
final class Joins {
    private final RelTranslator relations;

    /** A join's inputs and translated condition. */
    private record Parts(Relation left, Relation right, Scope scope, List<Expression> conditions) {
        List<Column> fields() {
            return concat(left.fields(), right.fields());
        }
    }

    Joins(RelTranslator relations) {
        this.relations = relations;
    }

    Relation join(Join join) {
        Parts parts = parts(join);
        Node left = parts.left.node();
        Node right = parts.right.node();
        return switch (join.getJoinType()) {
            case INNER ->
                new Relation(parts.scope.filter(JoinNode.cross(left, right), parts.conditions), parts.fields());
            case RIGHT -> new Relation(oneSided(JoinKind.LEFT, right, left, parts), parts.fields());
            case FULL -> full(join, parts);
            default -> withFields(oneSided(kindOf(join.getJoinType()), left, right, parts), parts.left, parts.right);
        };
    }

    Relation lateral(Correlate correlate) {
        Relation left = relations.translate(correlate.getLeft());
        relations.bind(correlate.getCorrelationId(), left.fields());
        Relation right = relations.translate(correlate.getRight());
        return withFields(
                JoinNode.of(kindOf(correlate.getJoinType()), left.node(), right.node(), List.of()), left, right);
    }

    Relation asof(AsofJoin join) {
        Parts parts = parts(join);
        Expression match = parts.scope.translate(join.getMatchCondition());
        List<Expression> equalities = map(parts.conditions, condition -> acrossAsof(condition, parts, true));
        JoinKind kind = join.getJoinType() == JoinRelType.LEFT_ASOF ? JoinKind.LEFT : JoinKind.INNER;
        return new Relation(
                new AsofNode(kind, parts.left.node(), parts.right.node(), equalities, acrossAsof(match, parts, false)),
                parts.fields());
    }

    private static Expression acrossAsof(Expression condition, Parts parts, boolean equality) {
        Comparison across = Conditions.between(
                condition, parts.left.node().gives(), parts.right.node().gives());
        if (across == null || Conditions.isEquality(across) != equality) {
            throw SqlState.INVALID_STATEMENT.error("an ASOF join takes one inequality and any number of equalities,"
                    + " each between a value of the left table and one of the right");
        }
        return across;
    }

    private Parts parts(Join join) {
        Relation left = relations.translate(join.getLeft());

        Relation right = relations.translate(join.getRight());
        Scope scope = new Scope(relations, concat(left.fields(), right.fields()), join.getVariablesSet());
        return new Parts(left, right, scope, Conditions.split(scope.translate(join.getCondition())));
    }

    private static Relation withFields(JoinNode join, Relation left, Relation right) {
        return new Relation(join, join.kind().givesPairs() ? concat(left.fields(), right.fields()) : left.fields());
    }

    /** If sub-queries in the condition read both sides, the matches of each row are a correlated query themselves. */
    private static JoinNode oneSided(JoinKind kind, Node left, Node right, Parts parts) {
        JoinNode plain = withSubQueriesOnOneSide(kind, left, right, parts);
        return plain != null ? plain : JoinNode.of(kind, left, parts.scope.filter(right, parts.conditions), List.of());
    }

    private static @Nullable JoinNode withSubQueriesOnOneSide(JoinKind kind, Node left, Node right, Parts parts) {
        if (!parts.scope.hasSteps() || !parts.scope.extend(right).outerColumns().intersects(left.gives())) {
            return JoinNode.of(kind, left, parts.scope.extend(right), parts.conditions);
        }
        Node extended = parts.scope.extend(left);
        return extended.outerColumns().intersects(right.gives())
                ? null
                : JoinNode.of(kind, extended, right, parts.conditions);
    }

    private Relation full(Join join, Parts parts) {
        JoinNode plain = withSubQueriesOnOneSide(JoinKind.FULL, parts.left.node(), parts.right.node(), parts);
        if (plain != null) {
            return new Relation(plain, parts.fields());
        }
        Relation keepingLeft =
                new Relation(oneSided(JoinKind.LEFT, parts.left.node(), parts.right.node(), parts), parts.fields());
        Parts again = parts(join);
        Relation onlyRight = Relation.of(
                oneSided(JoinKind.ANTI, again.right.node(), again.left.node(), again),
                Lists.<Expression>concat(
                        map(again.left.fields(), field -> Literal.nullOf(field.type())), again.right.fields()),
                relations.columns());
        List<Column> fields = relations.columns().createLike(parts.fields());
        return new Relation(new UnionNode(List.of(keepingLeft, onlyRight), fields), fields);
    }

    private static JoinKind kindOf(JoinRelType type) {
        return switch (type) {
            case INNER -> JoinKind.INNER;
            case LEFT -> JoinKind.LEFT;
            case SEMI -> JoinKind.SEMI;
            case ANTI -> JoinKind.ANTI;
            default -> throw SqlState.INVALID_STATEMENT.error("a lateral join must be INNER or LEFT, not " + type);
        };
    }
}
