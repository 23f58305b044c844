package org.stoadb.sql.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.calcite.sql.SqlNode;
import org.stoadb.engine.csv.CsvScan;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;

/** SELECT, and whatever else only reads. */
public record Query(SqlNode query) implements Statement {
    /** A planned query. */
    public record Bound(List<Field> columns, Plan plan) implements Command {
        @Override
        public Outcome run(Execution execution) {
            return Outcome.rows(execution.context().start(plan));
        }

        public Bound withNames(List<String> names) {
            return new Bound(rename(columns, names), plan);
        }

        public static Bound of(CsvScan file) {
            List<String> names = file.names();
            List<DataType> types = file.types();
            return new Bound(
                    IntStream.range(0, names.size())
                            .mapToObj(i -> new Field(names.get(i), types.get(i)))
                            .toList(),
                    file);
        }
    }

    /** Gives the first columns other names. */
    static List<Field> rename(List<Field> columns, List<String> names) {
        if (names.size() > columns.size()) {
            throw SqlState.INVALID_STATEMENT.error(
                    names.size() + " names were given for only " + columns.size() + " columns");
        }
        List<Field> renamed = new ArrayList<>(columns);
        for (int i = 0; i < names.size(); i++) {
            renamed.set(i, new Field(names.get(i), columns.get(i).type()));
        }
        return renamed;
    }

    @Override
    public Command bind(Binder binder) {
        return binder.query(query);
    }

    @Override
    public boolean returnsRows() {
        return true;
    }
}
