package org.stoadb.engine.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.stoadb.engine.store.Accounts.NAME;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.store.Accounts.Account;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;

class CrashTest {
    private static final long SEED = Long.getLong("seed", 1);
    private static final TableName OTHER = TableName.inMain("other");

    private static final List<Consumer<Transaction>> WORKLOAD = List.of(
            transaction -> transaction.createTable(Accounts.keyedDefinition(NAME)),
            transaction -> Accounts.insert(transaction, NAME, Accounts.range(0, 400)),
            transaction -> Accounts.insert(transaction, NAME, Accounts.range(400, 401)),
            transaction -> {
                transaction.createTable(Accounts.definition(OTHER));
                Accounts.insert(transaction, OTHER, Accounts.range(0, 300));
                Accounts.delete(transaction, NAME, account -> account.id() % 3 == 0);
            },
            transaction -> Accounts.update(transaction, NAME, old -> new Account(old.id() + 1, "new", old.balance())),
            transaction -> transaction.drop(OTHER, false),
            transaction -> Accounts.insert(transaction, NAME, Accounts.range(1000, 1500)));

    /** The tables after each number of commits. */
    private static final List<Map<String, List<Account>>> STATES = states();

    private static List<Map<String, List<Account>>> states() {
        try (Store store = Store.inMemory()) {
            List<Map<String, List<Account>>> states = new ArrayList<>(List.of(state(store)));
            for (Consumer<Transaction> step : WORKLOAD) {
                Accounts.commit(store, step);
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
                Accounts.commit(store, WORKLOAD.get(commits));
            }
        } catch (StoaException e) {
            assertThat(e.state()).isEqualTo(SqlState.IO_ERROR);
        }
        return commits;
    }

    private static int recoveredCommits(byte[] image, int acknowledged) {
        try (Store store = Store.on(new FaultyDisk(image))) {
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
    void oneFailedCallFailsItsCommitAndHarmsNothing() {
        for (int change = 0; ; change++) {
            FaultyDisk disk = new FaultyDisk(new byte[0]).failingOnceAt(change);
            int acknowledged = run(disk, 0);
            if (!disk.hasFailed()) {
                return;
            }
            FaultyDisk reopened = new FaultyDisk(disk.image());
            run(reopened, recoveredCommits(disk.image(), acknowledged));
            assertThat(recoveredCommits(reopened.image(), WORKLOAD.size())).isEqualTo(WORKLOAD.size());
        }
    }

    @Test
    void aFailedSyncStopsWritesAndLeavesReadsWorking() {
        FaultyDisk disk = new FaultyDisk(new byte[0]);
        try (Store store = Store.on(disk)) {
            Accounts.commit(store, WORKLOAD.get(0));
            Accounts.commit(store, WORKLOAD.get(1));
            disk.failNextSync();
            Stream.of(2, 2)
                    .forEach(step -> assertThatThrownBy(() -> Accounts.commit(store, WORKLOAD.get(step)))
                            .hasMessageContaining("reopen the database"));
            assertThat(state(store)).isEqualTo(STATES.get(2));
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
