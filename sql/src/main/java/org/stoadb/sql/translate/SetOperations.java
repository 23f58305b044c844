package org.stoadb.sql.translate;

import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.List;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.sql.SqlKind;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.join.JoinKind;
import org.stoadb.sql.logical.RecursiveUnion;
import org.stoadb.sql.optimize.algebra.AggregateNode;
import org.stoadb.sql.optimize.algebra.JoinNode;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.algebra.RecursionNode;
import org.stoadb.sql.optimize.algebra.Relation;
import org.stoadb.sql.optimize.algebra.UnionNode;
import org.stoadb.sql.optimize.algebra.WindowNode;
import org.stoadb.sql.optimize.rewrite.Conditions;
import org.stoadb.type.DataType;

/** Translates UNION, INTERSECT, EXCEPT and recursion. */
final class SetOperations {
    private final RelTranslator relations;

    SetOperations(RelTranslator relations) {
        this.relations = relations;
    }

    Relation translate(SetOp operation) {
        List<Column> fields = relations.newFields(operation);
        List<Relation> inputs = map(operation.getInputs(), input -> branch(input, fields));
        if (operation.kind == SqlKind.UNION) {
            Node union = new UnionNode(inputs, fields);
            return new Relation(operation.all ? union : AggregateNode.distinct(union, fields), fields);
        }
        JoinKind kind = operation.kind == SqlKind.INTERSECT ? JoinKind.SEMI : JoinKind.ANTI;
        Relation first = inputs.get(0);
        Relation result = operation.all ? first : first.with(AggregateNode.distinct(first.node(), first.fields()));
        for (Relation next : inputs.subList(1, inputs.size())) {
            Relation left = operation.all ? numberCopies(result) : result;
            Relation right = operation.all ? numberCopies(next) : next;
            result = first.with(JoinNode.of(
                    kind, left.node(), right.node(), Conditions.pairwiseSame(left.fields(), right.fields())));
        }
        return result;
    }

    Relation recursion(RecursiveUnion recursion) {
        List<Column> fields = relations.newFields(recursion);
        Relation seed = branch(recursion.getLeft(), fields);
        return new Relation(
                new RecursionNode(recursion.key(), seed, branch(recursion.getRight(), fields), recursion.all(), fields),
                fields);
    }

    private Relation branch(RelNode input, List<Column> fields) {
        Relation rows = relations.translate(input);
        return relations.castLike(rows.node(), rows.fields(), fields);
    }

    /** Makes a set of a bag: the n-th copy of a row on one side then meets only the n-th on the other. */
    private Relation numberCopies(Relation rows) {
        Column number = relations.columns().create(DataType.BIGINT);
        return new Relation(
                WindowNode.rowNumber(rows.node(), rows.fields(), List.of(), number),
                concat(rows.fields(), List.of(number)));
    }
}
