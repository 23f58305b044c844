package org.stoadb.engine.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.stoadb.engine.store.Accounts.NAME;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stoadb.engine.memory.MemoryBudget;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.store.Accounts.Account;
import org.stoadb.engine.table.RowGroup;
import org.stoadb.engine.table.Table;

class TableWriterTest {
    private static final List<Account> MANY = Accounts.range(0, 450_000);

    private static Table load(Transaction transaction, MemoryBudget budget, TableName name, int... morselSizes) {
        transaction.createTable(Accounts.definition(name));
        try (QueryContext context = Accounts.context(budget)) {
            transaction.append(name, Accounts.pipeline(MANY, morselSizes), context);
        }
        return transaction.catalog().table(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"450000", "120000", "3000", "0 1 70000 0 0 30000 200000 5"})
    void morselsOfAnySizeBecomeLargeGroupsInOrder(String sizes) {
        int[] morselSizes =
                Arrays.stream(sizes.split(" ")).mapToInt(Integer::parseInt).toArray();
        try (Store store = Store.inMemory();
                Transaction transaction = store.begin()) {
            Table table = load(transaction, new MemoryBudget(1L << 30), NAME, morselSizes);

            assertThat(Accounts.read(table).equals(MANY)).isTrue();
            assertThat(table.rowGroups()).hasSizeLessThan(8).allMatch(group -> group.rowCount() <= RowGroup.MAX_ROWS);
            assertThat(table.statistics(0).ascending()).isTrue();
            assertThat(table.rowGroups().stream()
                            .map(group -> group.open(1).dictionary())
                            .distinct())
                    .singleElement()
                    .isNotNull();
        }
    }

    @Test
    void aSmallBudgetMakesSmallerGroups() {
        MemoryBudget budget = new MemoryBudget(16 << 20);
        try (Store store = Store.inMemory();
                Transaction transaction = store.begin()) {
            assertThat(Accounts.read(load(transaction, budget, NAME, 100_000)).equals(MANY))
                    .isTrue();
            assertThat(budget.usedBytes()).isZero();
        }
    }

    @Test
    void temporaryTablesCountAgainstTheBudgetUntilDropped() {
        MemoryBudget budget = new MemoryBudget(1L << 30);
        TableName first = TableName.temporary("first");
        try (Store store = Store.inMemory();
                TemporarySchema temporary = new TemporarySchema(budget)) {
            Transaction transaction = store.begin(temporary, TransactionOptions.DEFAULT);
            load(transaction, budget, first, 50_000);
            long used = budget.usedBytes();
            assertThat(used).isGreaterThan(24L * MANY.size());
            budget.setLimitBytes(used * 3 / 2);
            assertThatThrownBy(() -> load(transaction, budget, TableName.temporary("second"), 50_000))
                    .hasMessageContaining("memory limit");
            transaction.commit();
            assertThat(budget.usedBytes()).isEqualTo(used);

            Transaction later = store.begin(temporary, TransactionOptions.DEFAULT);
            assertThat(Accounts.read(later.catalog().table(first)).equals(MANY)).isTrue();
            later.drop(first, false);
            later.commit();
            assertThat(budget.usedBytes()).isZero();
        }
    }

    @Test
    void singleRowCommitsCostOneSyncEachAndLeaveACompactTable() {
        FaultyDisk disk = new FaultyDisk(new byte[0]);
        try (Store store = Store.on(disk)) {
            Accounts.commit(store, transaction -> transaction.createTable(Accounts.keyedDefinition(NAME)));
            int syncs = disk.syncs();
            List<Account> rows = MANY.subList(0, 5000);
            rows.forEach(
                    row -> Accounts.commit(store, transaction -> Accounts.insert(transaction, NAME, List.of(row))));

            assertThat(disk.syncs() - syncs).isBetween(rows.size(), rows.size() + 10);
            assertThat(disk.image().length).isLessThan(200_000);
            assertThat(Accounts.read(store)).isEqualTo(rows);
            assertThat(store.begin().catalog().table(NAME).rowGroups()).hasSizeLessThan(5);
        }
    }

    @Test
    void aCommitWritesLittleHoweverLargeTheTableAndTheCatalog() {
        FaultyDisk disk = new FaultyDisk(new byte[0]);
        try (Store store = Store.on(disk)) {
            Accounts.commit(store, transaction -> {
                for (int i = 0; i < 1000; i++) {
                    transaction.createTable(Accounts.definition(TableName.inMain("table " + i)));
                }
                transaction.createTable(Accounts.keyedDefinition(NAME));
            });
            Accounts.commit(store, transaction -> Accounts.insert(transaction, NAME, MANY.subList(0, 200_000)));
            long before = disk.writtenBytes();
            Accounts.commit(store, transaction -> Accounts.insert(transaction, NAME, Accounts.range(-1, 0)));
            assertThat(disk.writtenBytes() - before).isLessThan(4096);
        }
    }
}
