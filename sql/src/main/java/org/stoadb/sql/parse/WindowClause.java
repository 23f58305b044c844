package org.stoadb.sql.parse;

import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;
import org.stoadb.sql.operator.WindowFrame;

/** A window as it is written, which may build on a named one. The grammar fills it in. */
final class WindowClause {
    final List<SqlNode> offsets = new ArrayList<>();

    @Nullable
    SqlIdentifier base;

    List<SqlNode> partition = List.of();
    List<SqlNode> order = List.of();

    @Nullable
    WindowFrame frame;

    void inherit(WindowClause named) {
        partition = partition.isEmpty() ? named.partition : partition;
        order = order.isEmpty() ? named.order : order;
        if (frame == null) {
            frame = named.frame;
            offsets.addAll(named.offsets);
        }
    }
}
