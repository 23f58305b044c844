package org.stoadb.sql.logical;

import java.util.List;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.SingleRel;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.stoadb.type.DataType;

/** Each input row once for each element of its longest list, with a column for each list, padded with NULL. */
public final class Unnest extends SingleRel {
    private final List<Integer> lists;

    public Unnest(RelNode input, List<Integer> lists) {
        super(input.getCluster(), input.getTraitSet(), input);
        this.lists = List.copyOf(lists);
        RelDataTypeFactory.Builder columns = new RelDataTypeFactory.Builder(Types.FACTORY);
        columns.addAll(input.getRowType().getFieldList());
        for (int list : lists) {
            DataType type = Types.dataType(columns.getFieldType(list));
            columns.add("$element" + list, Types.relType(org.stoadb.engine.nested.Unnest.elementType(type)));
        }
        this.rowType = columns.uniquify().build();
    }

    /** The input columns that hold the lists. */
    public List<Integer> lists() {
        return lists;
    }
}
