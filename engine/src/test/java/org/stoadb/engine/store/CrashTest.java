package org.stoadb.engine.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.stoadb.engine.store.Accounts.NAME;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.schema.ViewDefinition;
import org.stoadb.engine.store.Accounts.Account;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;

class CrashTest {
    private static final long SEED = Long.getLong("seed", 1);
    private static final TableName OTHER = TableName.inMain("other");
    private static final TableName VIEW = TableName.inMain("long_view");

    private static final List<Consumer<Store>> WORKLOAD = List.of(
            commit(transaction -> transaction.createTable(Accounts.keyedDefinition(NAME))),
            commit(transaction -> Accounts.insert(transaction, NAME, Accounts.range(0, 400))),
            commit(transaction -> Accounts.insert(transaction, NAME, Accounts.range(400, 401))),
            commit(transaction -> {
                transaction.createTable(Accounts.definition(OTHER));
                Accounts.insert(transaction, OTHER, Accounts.range(0, 300));
                transaction.setSavepoint("before");
                Accounts.insert(transaction, OTHER, Accounts.range(300, 700));
                transaction.rollbackTo("before");
                Accounts.delete(transaction, NAME, account -> account.id() % 3 == 0);
            }),
            afterVacuum(transaction ->
                    Accounts.update(transaction, NAME, old -> new Account(old.id() + 1, "new", old.balance()))),
            commit(transaction -> transaction.drop(OTHER, false)),
            commit(transaction -> {
                // Enough to make the commit sync its blocks before its header.
                transaction.createView(view("-".repeat(140_000)), false);
                Accounts.insert(transaction, NAME, Accounts.range(1000, 1500));
            }),
            commit(transaction -> {
                transaction.drop(VIEW, false);
                Accounts.delete(transaction, NAME, account -> account.id() > 1400);
            }),
            afterVacuum(transaction -> Accounts.insert(transaction, NAME, Accounts.range(2000, 2002))));

    /** The tables after each number of commits. */
    private static final List<Map<String, List<Account>>> STATES = states();

    private static Consumer<Store> commit(Consumer<Transaction> work) {
        return store -> Accounts.commit(store, work);
    }

    private static Consumer<Store> afterVacuum(Consumer<Transaction> work) {
        return store -> {
            try (QueryContext context = Accounts.context()) {
                new Maintenance(store, context).vacuum(TransactionOptions.DEFAULT);
            }
            Accounts.commit(store, work);
        };
    }

    private static ViewDefinition view(String query) {
        return new ViewDefinition(VIEW, query, List.of("a"), List.of(), null);
    }

    private static List<Map<String, List<Account>>> states() {
        try (Store store = Store.inMemory()) {
            List<Map<String, List<Account>>> states = new ArrayList<>(List.of(state(store)));
            for (Consumer<Store> step : WORKLOAD) {
                step.accept(store);
                states.add(state(store));
            }
            return states;
        }
    }

    private static Map<String, List<Account>> state(Store store) {
        try (Transaction transaction = store.begin()) {
            Map<String, List<Account>> tables = new TreeMap<>();
            transaction
                    .catalog()
                    .tables()
                    .forEach(table -> tables.put(table.name().name(), Accounts.read(table)));
            return tables;
        }
    }

    /** Goes on with the workload until the disk fails, and returns how many commits there have been. */
    private static int run(FaultyDisk disk, int commitsDone) {
        int commits = commitsDone;
        try (Store store = Store.on(disk)) {
            for (; commits < WORKLOAD.size(); commits++) {
                WORKLOAD.get(commits).accept(store);
            }
        } catch (StoaException e) {
            assertThat(e.state()).isEqualTo(SqlState.IO_ERROR);
        }
        return commits;
    }

    private static int recoveredCommits(byte[] image, int acknowledged) {
        try (Store store = Store.on(new FaultyDisk(image));
                QueryContext context = Accounts.context()) {
            new Maintenance(store, context).check();
            int commits = STATES.indexOf(state(store));
            assertThat(commits).as("commits found, seed %d", SEED).isBetween(acknowledged, acknowledged + 1);
            return commits;
        }
    }

    @Test
    void acknowledgedCommitsSurviveAPowerLossAtEveryWriteAndAnotherDuringRecovery() {
        Random random = new Random(SEED);
        for (int change = 0; ; change++) {
            FaultyDisk disk = new FaultyDisk(new byte[0]).crashingAt(change);
            int acknowledged = run(disk, 0);
            if (!disk.hasFailed()) {
                assertThat(change).isGreaterThan(10 * WORKLOAD.size());
                return;
            }
            for (int attempt = 0; attempt < 4; attempt++) {
                byte[] image = attempt == 0 ? disk.image() : disk.imageAfterPowerLoss(random);
                FaultyDisk again = new FaultyDisk(image).crashingAt(random.nextInt(20));
                int commits = run(again, recoveredCommits(image, acknowledged));
                recoveredCommits(again.imageAfterPowerLoss(random), commits);
            }
        }
    }

    @Test
    void anyOneFailedCallFailsItsStatementAndHarmsNothing() {
        Random random = new Random(SEED);
        for (int call = 0; ; call++) {
            FaultyDisk disk = new FaultyDisk(new byte[0]).failingOnceAt(call);
            int acknowledged = runRetrying(disk);
            if (!disk.hasFailed()) {
                assertThat(call).isGreaterThan(20 * WORKLOAD.size());
                return;
            }
            assertThat(recoveredCommits(disk.image(), acknowledged)).isEqualTo(acknowledged);
            recoveredCommits(disk.imageAfterPowerLoss(random), acknowledged);
        }
    }

    /** Tries a failed step again, which works unless a sync failed. Returns the count of commits. */
    private static int runRetrying(FaultyDisk disk) {
        int commits = 0;
        try (Store store = Store.on(disk)) {
            while (commits < WORKLOAD.size()) {
                try {
                    WORKLOAD.get(commits).accept(store);
                } catch (StoaException e) {
                    assertThat(e.state()).isEqualTo(SqlState.IO_ERROR);
                    assertThat(state(store)).isEqualTo(STATES.get(commits));
                    WORKLOAD.get(commits).accept(store);
                }
                commits++;
            }
        } catch (StoaException e) {
            assertThat(e.state()).isEqualTo(SqlState.IO_ERROR);
            if (commits > 0) {
                assertThat(e).hasMessageContaining("a sync failed");
            }
        }
        return commits;
    }

    @Test
    void aFailedSyncStopsWritesAndNothingIsBuiltOnWhatItDropped() {
        FaultyDisk disk = new FaultyDisk(new byte[0]);
        try (Store store = Store.on(disk)) {
            WORKLOAD.get(0).accept(store);
            disk.failNextSync();
            int syncs = disk.syncs();
            Stream.of(1, 1)
                    .forEach(step -> assertThatThrownBy(() -> WORKLOAD.get(step).accept(store))
                            .hasMessageContaining("reopen the database"));
            assertThat(state(store)).isEqualTo(STATES.get(1));
            assertThat(disk.syncs()).isEqualTo(syncs);
        }
        try (Store store = Store.on(disk)) {
            assertThat(state(store)).isEqualTo(STATES.get(1));
            WORKLOAD.get(1).accept(store);
            WORKLOAD.get(2).accept(store);
            assertThat(recoveredCommits(disk.imageAfterPowerLoss(new Random(SEED)), 3))
                    .isEqualTo(3);
        }
    }

    @Test
    void aFullDiskFailsOnlyWhatDoesNotFitAndGetsItsSpaceBack() throws IOException {
        FaultyDisk disk = new FaultyDisk(new byte[0]);
        try (Store store = Store.on(disk)) {
            WORKLOAD.get(0).accept(store);
            long before = disk.length();
            disk.limitTo(before + 50_000);
            assertThatThrownBy(() -> Accounts.commit(
                            store, transaction -> Accounts.insert(transaction, NAME, Accounts.range(0, 50_000))))
                    .hasMessageContaining("No space left");
            assertThat(disk.length()).isLessThanOrEqualTo(before + Long.BYTES);
            WORKLOAD.get(1).accept(store);
            assertThat(state(store)).isEqualTo(STATES.get(2));
        }
    }

    @Test
    void droppingTheLastTableSurvivesAPowerLoss() {
        for (int seed = 0; seed < 20; seed++) {
            FaultyDisk disk = new FaultyDisk(new byte[0]);
            try (Store store = Store.on(disk)) {
                WORKLOAD.get(0).accept(store);
                Accounts.commit(store, transaction -> transaction.drop(NAME, false));
                assertThat(recoveredCommits(disk.imageAfterPowerLoss(new Random(seed)), 0))
                        .isZero();
            }
        }
    }

    @Test
    void aChangedByteGivesTheRightRowsOrACorruptionError() {
        FaultyDisk disk = new FaultyDisk(new byte[0]);
        run(disk, 0);
        byte[] closed = disk.image();
        Random random = new Random(SEED);
        int errors = 0;
        for (int offset = 0; offset < closed.length; offset += offset % 4096 < 70 ? 1 : 1 + random.nextInt(40)) {
            byte[] damaged = closed.clone();
            damaged[offset] ^= (byte) (1 + random.nextInt(255));
            try (Store store = Store.on(new FaultyDisk(damaged))) {
                assertThat(state(store)).as("offset %d, seed %d", offset, SEED).isEqualTo(STATES.get(WORKLOAD.size()));
            } catch (StoaException e) {
                assertThat(e.state()).isEqualTo(SqlState.CORRUPT);
                assertThat(e).hasMessageContaining("at offset");
                errors++;
            }
        }
        assertThat(errors).isGreaterThan(50);
    }
}
