package org.stoadb.sql.convert;

import com.google.common.collect.ImmutableSet;
import org.apache.calcite.rel.core.CorrelationId;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.util.ImmutableBitSet;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.schema.Names;
import org.stoadb.error.SqlState;
import org.stoadb.sql.operator.Misuse;

/** The input row of one relational node, which that node's sub-queries read through a correlation variable. */
final class Scope {
    private final Rows rows;
    private final @Nullable Scope outer;
    private final ImmutableBitSet.Builder columnsRead = ImmutableBitSet.builder();

    private @Nullable CorrelationId variable;

    /** The scope around a statement. */
    Scope() {
        this(new Rows(Rels.oneRow()), null);
    }

    private Scope(Rows rows, @Nullable Scope outer) {
        this.rows = rows;
        this.outer = outer;
    }

    Scope enter(Rows inner) {
        return new Scope(inner, this);
    }

    Rows rows() {
        return rows;
    }

    /** The variable that the node must declare, if anything below it has read its row. */
    ImmutableSet<CorrelationId> variables() {
        return variable == null ? ImmutableSet.of() : ImmutableSet.of(variable);
    }

    ImmutableBitSet columnsRead() {
        return columnsRead.build();
    }

    /** A column or a computed value of one of the enclosing scopes. */
    RexNode outerColumn(SqlNode column) {
        for (Scope scope = outer; scope != null; scope = scope.outer) {
            Integer position = scope.rows.find(column);
            if (position != null) {
                return scope.read(position);
            }
        }
        throw new Misuse(
                SqlState.INVALID_STATEMENT,
                (column instanceof SqlIdentifier id ? Names.quote(Util.last(id.names)) : "this value")
                        + " must be in GROUP BY or in an aggregate function",
                column);
    }

    private RexNode read(int position) {
        if (variable == null) {
            variable = Rels.CLUSTER.createCorrel();
        }
        columnsRead.set(position);
        return Rels.REX.makeFieldAccess(Rels.REX.makeCorrel(rows.rel().getRowType(), variable), position);
    }
}
