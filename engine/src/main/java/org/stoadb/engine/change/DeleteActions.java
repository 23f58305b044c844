package org.stoadb.engine.change;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.expression.routine.Nulls;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.engine.schema.Constraint;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.table.RowFetcher;
import org.stoadb.engine.table.RowIdSet;
import org.stoadb.engine.table.Table;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** The parts of ON DELETE CASCADE and SET NULL that only read. */
final class DeleteActions {
    private DeleteActions() {}

    /** The live rows of a child table that refer to some of the parent's. */
    static RowIdSet referringRows(
            Table parent, RowIdSet rows, Table child, Constraint.ForeignKey foreignKey, QueryContext context) {
        List<Integer> columns = parent.definition().positions(foreignKey.parentColumns());
        KeyLookup children = new KeyLookup(child, child.definition().positions(foreignKey.columns()));
        RowFetcher fetcher = new RowFetcher(parent);
        RowIdSet found = new RowIdSet();
        for (RowIdSet.Page page : rows.pages()) {
            context.checkCancelled();
            long[] ids = Arrays.stream(page.ids()).filter(parent::isLive).toArray();
            fetcher.show(ids, ids.length);
            children.findAll(fetcher.columns(columns), ids.length, found);
        }
        return found;
    }

    /** The changes that set a foreign key's columns to NULL, as {@link TableChange#update} takes them. */
    static Pipeline nulling(Table child, RowIdSet rows, Constraint.ForeignKey foreignKey, QueryContext context) {
        TableDefinition definition = child.definition();
        List<Integer> columns = definition.positions(foreignKey.columns());
        for (Constraint.Check check : definition.constraints(Constraint.Check.class)) {
            if (!Collections.disjoint(columns, definition.positions(check.columns()))) {
                throw SqlState.NOT_SUPPORTED.error("foreign key " + Names.quote(foreignKey.name())
                        + " cannot set NULL in a column that check " + Names.quote(check.name())
                        + " reads; update the rows of table " + child.name().quoted() + " first");
            }
        }
        List<DataType> types = new ArrayList<>(List.of(DataType.BIGINT));
        columns.forEach(column -> types.add(child.types().get(column)));
        RowBuffer changes = new RowBuffer(types);
        for (RowIdSet.Page page : rows.pages()) {
            changes.append(idsAndNulls(page.ids(), types));
        }
        return Ranges.of(changes, context);
    }

    private static Batch idsAndNulls(long[] ids, List<DataType> types) {
        Vector[] vectors = types.stream().map(type -> Vector.of(type.form())).toArray(Vector[]::new);
        Arrays.stream(vectors).forEach(vector -> vector.reset(ids.length));
        System.arraycopy(ids, 0, ((LongVector) vectors[0]).values(), 0, ids.length);
        Arrays.stream(vectors).skip(1).forEach(vector -> Nulls.fill(vector, ids.length));
        return Batch.of(ids.length, vectors);
    }
}
