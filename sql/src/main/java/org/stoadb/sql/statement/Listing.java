package org.stoadb.sql.statement;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;

/** A command whose few rows are made as Java objects. */
public record Listing(List<Field> columns, Function<Execution, List<? extends List<?>>> rows)
        implements Statement, Command {
    /** Columns of text. */
    public static List<Field> text(String... names) {
        return Arrays.stream(names)
                .map(name -> new Field(name, DataType.VARCHAR))
                .toList();
    }

    @Override
    public Command bind(Binder binder) {
        return this;
    }

    @Override
    public boolean returnsRows() {
        return true;
    }

    @Override
    public boolean joinsTransaction() {
        return false;
    }

    @Override
    public Outcome run(Execution execution) {
        return Outcome.rows(Ranges.of(Outcome.buffer(columns, rows.apply(execution)), execution.context()));
    }
}
