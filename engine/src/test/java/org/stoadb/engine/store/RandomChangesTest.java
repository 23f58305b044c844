package org.stoadb.engine.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stoadb.engine.change.TableChange;
import org.stoadb.engine.memory.MemoryBudget;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.store.Accounts.Account;
import org.stoadb.engine.table.RowGroup;
import org.stoadb.storage.encoding.ChunkReader;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.ValueSet;
import org.stoadb.vector.Vector;

/** Compares a table that has a primary key with a list, through random changes, rollbacks and reopenings. */
class RandomChangesTest {
    private static final long SEED = Long.getLong("seed", 1);
    private static final int ID_RANGE = 200_000;

    private final Random random = new Random(SEED);
    private List<Account> expected = List.of();

    @ParameterizedTest
    @ValueSource(strings = {"main", "temp"})
    void aTableActsAsAListWithDistinctIds(String schema, @TempDir Path folder) {
        TableName name = new TableName(schema, "accounts");
        TemporarySchema temporary = new TemporarySchema(new MemoryBudget(1L << 30));
        for (int opening = 0; opening < 10; opening++) {
            try (Store store = Store.open(folder.resolve("test.stoa"), false)) {
                for (int transactions = 0; transactions < 10; transactions++) {
                    runTransaction(store, temporary, name);
                }
            }
        }
    }

    private void runTransaction(Store store, TemporarySchema temporary, TableName name) {
        List<Account> committed = expected;
        try (Transaction bystander = store.begin(temporary, TransactionOptions.DEFAULT);
                Transaction transaction = store.begin(temporary, TransactionOptions.DEFAULT)) {
            if (transaction.catalog().find(name) == null) {
                transaction.createTable(Accounts.keyedDefinition(name));
            }
            for (int statements = random.nextInt(8); statements >= 0; statements--) {
                change(transaction, name);
                assertRows(transaction, name, expected);
                transaction.catalog().table(name).rowGroups().forEach(this::assertReadersAgree);
            }
            if (random.nextInt(4) == 0) {
                expected = committed;
            } else {
                transaction.commit();
            }
            if (!committed.isEmpty()) {
                assertRows(bystander, name, committed);
            }
        }
    }

    private static void assertRows(Transaction transaction, TableName name, List<Account> rows) {
        assertThat(Accounts.read(transaction.catalog().table(name)))
                .as("seed %d", SEED)
                .isEqualTo(rows);
    }

    /** Statistics, gathering and selecting must agree with reading, whatever the chunks have been through. */
    private void assertReadersAgree(RowGroup group) {
        for (int column = 0; column < 2; column++) {
            ChunkReader reader = group.open(column);
            Vector all = Vector.of(Accounts.TYPES.get(column).form());
            reader.read(0, group.rowCount(), all);
            assertThat(group.statistics(column).nullCount())
                    .isEqualTo(IntStream.range(0, group.rowCount())
                            .filter(all::isNull)
                            .count());

            int[] rows = random.ints(500, 0, group.rowCount()).sorted().toArray();
            Vector some = Vector.of(all.form());
            reader.gather(rows, rows.length, some);
            assertThat(IntStream.range(0, rows.length).mapToObj(some::value).toList())
                    .isEqualTo(Arrays.stream(rows).mapToObj(all::value).toList());

            if (all instanceof LongVector || reader.dictionary() != null) {
                long[] values = all instanceof BytesVector text ? text.codes() : ((LongVector) all).values();
                ValueSet set = ValueSet.between(values[rows[250]], Long.MAX_VALUE);
                int[] selected = new int[group.rowCount()];
                assertThat(Arrays.copyOf(selected, reader.select(0, group.rowCount(), set, selected, 0)))
                        .isEqualTo(IntStream.range(0, group.rowCount())
                                .filter(row -> !all.isNull(row) && set.contains(values[row]))
                                .toArray());
            }
        }
    }

    private void change(Transaction transaction, TableName name) {
        int modulus = 1 + random.nextInt(random.nextBoolean() ? 3 : 3000);
        int remainder = random.nextInt(modulus);
        Predicate<Account> some = account -> account.id() % modulus == remainder;
        switch (random.nextInt(40)) {
            case 0 -> expect(List.of(), () -> Accounts.change(transaction, name, TableChange::truncate));
            case 1, 2, 3, 4, 5, 6 ->
                expect(
                        expected.stream().filter(some.negate()).toList(),
                        () -> Accounts.delete(transaction, name, some));
            case 7, 8, 9, 10, 11, 12, 13, 14 -> {
                int shift = random.nextInt(3) * modulus;
                String owner = random.nextInt(4) == 0 ? null : "heir " + random.nextInt(1000);
                UnaryOperator<Account> move =
                        old -> some.test(old) ? new Account(old.id() + shift, owner, old.balance()) : old;
                expect(expected.stream().map(move).toList(), () -> Accounts.update(transaction, name, move));
            }
            default -> {
                long first = firstNewId();
                List<Account> added = Accounts.range(first, first + 1 + random.nextInt(1 << random.nextInt(13)));
                List<Account> all = new ArrayList<>(expected);
                all.addAll(added);
                expect(all, () -> Accounts.insert(transaction, name, added));
            }
        }
    }

    private long firstNewId() {
        return expected.isEmpty() || random.nextInt(5) > 0
                ? random.nextInt(ID_RANGE)
                : expected.get(random.nextInt(expected.size())).id();
    }

    private void expect(List<Account> rows, Runnable statement) {
        if (rows.stream().map(Account::id).distinct().count() == rows.size()) {
            statement.run();
            expected = rows;
        } else {
            assertThatThrownBy(statement::run, "seed %d", SEED).hasMessageContaining("duplicate key");
        }
    }
}
