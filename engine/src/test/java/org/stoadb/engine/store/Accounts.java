package org.stoadb.engine.store;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.change.TableChange;
import org.stoadb.engine.memory.MemoryBudget;
import org.stoadb.engine.pipeline.Cursor;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Runs;
import org.stoadb.engine.pipeline.Stage;
import org.stoadb.engine.schema.Constraint;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.table.RowGroup;
import org.stoadb.engine.table.Table;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** A sample table, and short ways to change and read it. */
final class Accounts {
    static final TableName NAME = TableName.inMain("accounts");
    static final List<DataType> TYPES = List.of(DataType.BIGINT, DataType.VARCHAR, DataType.DOUBLE);

    record Account(long id, String owner, double balance) {
        static Account of(long id) {
            return new Account(id, id % 11 == 0 ? null : "owner " + id % 97, (double) id / 4);
        }

        Object[] values() {
            return new Object[] {id, owner == null ? null : Bytes.of(owner), balance};
        }
    }

    private record Stored(long rowId, Account account) {}

    private Accounts() {}

    static TableDefinition definition(TableName name) {
        return TableDefinition.of(
                name,
                List.of(
                        new DataType.Field("id", TYPES.get(0)),
                        new DataType.Field("owner", TYPES.get(1)),
                        new DataType.Field("balance", TYPES.get(2))));
    }

    static TableDefinition keyedDefinition(TableName name) {
        return definition(name).withConstraints(List.of(new Constraint.Key("", List.of("id"), true)));
    }

    static List<Account> range(long from, long to) {
        return LongStream.range(from, to).mapToObj(Account::of).toList();
    }

    static QueryContext context(MemoryBudget budget) {
        return Runs.context(4, Batch.MAX_ROWS, budget);
    }

    static QueryContext context() {
        return context(new MemoryBudget(1L << 30));
    }

    static void commit(Store store, Consumer<Transaction> work) {
        try (Transaction transaction = store.begin()) {
            work.accept(transaction);
            transaction.commit();
        }
    }

    static long change(Transaction transaction, TableName name, Function<TableChange, Long> steps) {
        try (QueryContext context = context()) {
            transaction.attachTo(context);
            return transaction.change(name, context, steps);
        }
    }

    static long insert(Transaction transaction, TableName name, List<Account> accounts) {
        return change(transaction, name, change -> change.insert(pipeline(accounts, 1000)));
    }

    static long delete(Transaction transaction, TableName name, Predicate<Account> which) {
        transaction.lock(name);
        List<Object[]> ids = scan(transaction.catalog().table(name)).stream()
                .filter(row -> which.test(row.account()))
                .map(row -> new Object[] {row.rowId()})
                .toList();
        return change(transaction, name, change -> change.delete(pipeline(List.of(DataType.BIGINT), ids, 1000)));
    }

    /** Sets the id and the owner of the accounts that a function changes. */
    static long update(Transaction transaction, TableName name, Function<Account, Account> function) {
        transaction.lock(name);
        List<Object[]> changes = new ArrayList<>();
        for (Stored row : scan(transaction.catalog().table(name))) {
            Account changed = function.apply(row.account());
            if (!changed.equals(row.account())) {
                changes.add(new Object[] {row.rowId(), changed.values()[0], changed.values()[1]});
            }
        }
        List<DataType> types = List.of(DataType.BIGINT, DataType.BIGINT, DataType.VARCHAR);
        return change(transaction, name, change -> change.update(List.of(0, 1), pipeline(types, changes, 1000)));
    }

    static List<Account> read(Store store) {
        try (Transaction transaction = store.begin()) {
            return read(transaction.catalog().table(NAME));
        }
    }

    static List<Account> read(Table table) {
        return scan(table).stream().map(Stored::account).toList();
    }

    private static List<Stored> scan(Table table) {
        List<Stored> rows = new ArrayList<>();
        for (RowGroup group : table.rowGroups()) {
            Vector[] columns = new Vector[TYPES.size()];
            for (int i = 0; i < columns.length; i++) {
                columns[i] = Vector.of(TYPES.get(i).form());
                group.open(i).read(0, group.rowCount(), columns[i]);
            }
            for (int row = 0; row < group.rowCount(); row++) {
                if (group.deleted() == null || (group.deleted()[row >>> 6] >>> row & 1) == 0) {
                    String owner = columns[1].isNull(row)
                            ? null
                            : columns[1].value(row).toString();
                    Account account = new Account((Long) columns[0].value(row), owner, (Double) columns[2].value(row));
                    rows.add(new Stored(group.firstRowId() + row, account));
                }
            }
        }
        return rows;
    }

    static Pipeline pipeline(List<Account> accounts, int... morselSizes) {
        return pipeline(TYPES, accounts.stream().map(Account::values).toList(), morselSizes);
    }

    /** Cuts rows into morsels of the given sizes, which repeat. */
    private static Pipeline pipeline(List<DataType> types, List<Object[]> rows, int... morselSizes) {
        List<List<Object[]>> morsels = new ArrayList<>();
        for (int from = 0, to; from < rows.size(); from = to) {
            to = Math.min(rows.size(), from + morselSizes[morsels.size() % morselSizes.length]);
            morsels.add(rows.subList(from, to));
        }
        return Pipeline.of(types, Stage.ofMorsels(morsels.size(), counter -> new Cursor() {
            private List<Object[]> rest;

            @Override
            public int claim() {
                int morsel = counter.getAsInt();
                rest = morsel == NO_MORSEL ? List.of() : morsels.get(morsel);
                return morsel;
            }

            @Override
            public Batch next() {
                List<Object[]> batch = rest.subList(0, Math.min(rest.size(), Batch.MAX_ROWS));
                rest = rest.subList(batch.size(), rest.size());
                Vector[] columns = new Vector[types.size()];
                Arrays.setAll(
                        columns,
                        i -> Vector.ofValues(
                                types.get(i).form(),
                                batch.stream().map(row -> row[i]).toArray()));
                return batch.isEmpty() ? null : Batch.of(batch.size(), columns);
            }
        }));
    }
}
