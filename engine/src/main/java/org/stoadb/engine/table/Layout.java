package org.stoadb.engine.table;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.schema.Constraint;
import org.stoadb.engine.schema.DefinitionCodec;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.storage.file.Block;
import org.stoadb.storage.file.BlockWriter;
import org.stoadb.storage.file.PayloadWriter;
import org.stoadb.type.DataType;

/** A definition and what follows from it, worked out once for all the versions of the table that share it. */
final class Layout {
    final TableDefinition definition;
    final List<DataType> types;

    /** The columns of each key, by ascending position. */
    final Set<List<Integer>> unique = new LinkedHashSet<>();

    /** Those of each index: the keys, and the foreign keys, by which a parent finds the rows that refer to it. */
    final Set<List<Integer>> indexed = new LinkedHashSet<>();

    private @Nullable Block block;

    Layout(TableDefinition definition) {
        this.definition = definition;
        this.types = definition.types();
        definition.keys().forEach(key -> unique.add(definition.sortedPositions(key.columns())));
        indexed.addAll(unique);
        for (Constraint.ForeignKey foreignKey : definition.constraints(Constraint.ForeignKey.class)) {
            indexed.add(definition.sortedPositions(foreignKey.columns()));
        }
    }

    Block store(BlockWriter writer) {
        if (block == null) {
            PayloadWriter out = new PayloadWriter();
            DefinitionCodec.write(definition, out);
            block = writer.write(out);
        }
        return block;
    }

    static Layout load(Block block) {
        Layout layout = new Layout(DefinitionCodec.readTable(block.read()));
        layout.block = block;
        return layout;
    }
}
