package org.stoadb.engine.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.stoadb.engine.store.Accounts.NAME;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stoadb.engine.memory.MemoryBudget;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.store.Accounts.Account;
import org.stoadb.engine.table.Table;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.storage.encoding.Compression;

class StoreTest {
    private Path path;

    @BeforeEach
    void choosePath(@TempDir Path folder) {
        path = folder.resolve("test.stoa");
    }

    private static void assertFails(SqlState state, ThrowingCallable call) {
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        StoaException.class, e -> assertThat(e.state()).isEqualTo(state));
    }

    private static void replace(Transaction transaction, List<Account> rows) {
        if (transaction.catalog().find(NAME) != null) {
            transaction.drop(NAME, false);
        }
        transaction.createTable(Accounts.definition(NAME));
        Accounts.insert(transaction, NAME, rows);
    }

    private static List<Account> incompressible(long seed) {
        Random random = new Random(seed);
        return random.longs(20_000)
                .mapToObj(id -> new Account(id, null, random.nextDouble()))
                .toList();
    }

    @Test
    void replacedTablesGiveTheirSpaceBackButNotWhileTheyAreRead() throws IOException {
        try (Store store = Store.open(path, false);
                QueryContext cursor = Accounts.context()) {
            Accounts.commit(store, transaction -> replace(transaction, incompressible(0)));
            long tableBytes = Files.size(path);
            Transaction reader = store.begin();
            reader.attachTo(cursor);
            Table seen = reader.catalog().table(NAME);
            reader.commit();

            for (int version = 1; version < 12; version++) {
                List<Account> rows = incompressible(version);
                Accounts.commit(store, transaction -> replace(transaction, rows));
            }
            assertThat(Accounts.read(seen)).isEqualTo(incompressible(0));
            assertThat(Files.size(path)).isLessThan(4 * tableBytes);
        }
    }

    @Test
    void aLongTransactionReusesItsOwnSpace() throws IOException {
        List<Account> rows = incompressible(0);
        try (Store store = Store.open(path, false)) {
            Accounts.commit(store, transaction -> IntStream.range(0, 50).forEach(i -> replace(transaction, rows)));
            assertThat(Files.size(path)).isLessThan(6 << 20);
        }
        try (Store store = Store.open(path, true)) {
            assertThat(Accounts.read(store)).isEqualTo(rows);
        }
    }

    @Test
    void writersTakeTurnsAndLoseNothing() throws InterruptedException {
        try (Store store = Store.inMemory()) {
            Accounts.commit(store, transaction -> transaction.createTable(Accounts.keyedDefinition(NAME)));
            Runnable appendNext = () -> Accounts.commit(store, transaction -> {
                transaction.lock();
                long next = transaction.catalog().table(NAME).rowCount();
                Accounts.insert(transaction, NAME, Accounts.range(next, next + 1));
            });
            List<Thread> threads = IntStream.range(0, 4)
                    .mapToObj(i -> new Thread(() -> IntStream.range(0, 200).forEach(n -> appendNext.run())))
                    .toList();
            threads.forEach(Thread::start);
            while (threads.stream().anyMatch(Thread::isAlive)) {
                List<Account> seen = Accounts.read(store);
                assertThat(seen).isEqualTo(Accounts.range(0, seen.size()));
                threads.get(0).join(1);
            }
            assertThat(Accounts.read(store)).isEqualTo(Accounts.range(0, 800));
        }
    }

    @Test
    void aSecondWriterTimesOutAndOneWithAStaleReadIsRefused() {
        TransactionOptions impatient = new TransactionOptions(false, Compression.DEFAULT, Duration.ofMillis(1));
        try (Store store = Store.inMemory();
                Transaction first = store.begin();
                Transaction second = store.begin(new TemporarySchema(new MemoryBudget(1 << 20)), impatient);
                QueryContext query = Accounts.context()) {
            first.createSchema("one");
            assertFails(SqlState.BUSY, () -> second.createSchema("two"));

            second.attachTo(query);
            assertThat(Transaction.catalogOf(query).findSchema("one")).isNull();
            first.commit();
            assertFails(SqlState.BUSY, () -> second.createSchema("two"));
        }
    }

    @Test
    void aFailedStatementLeavesItsTransactionAsItWas() {
        try (Store store = Store.inMemory()) {
            Accounts.commit(store, transaction -> {
                replace(transaction, Accounts.range(0, 10));
                assertFails(
                        SqlState.UNKNOWN_TABLE,
                        () -> transaction.atomically(() -> {
                            replace(transaction, Accounts.range(20, 30));
                            return transaction.catalog().table(TableName.inMain("missing"));
                        }));
            });
            assertThat(Accounts.read(store)).isEqualTo(Accounts.range(0, 10));
        }
    }

    @Test
    void theVersionFollowsDefinitionsAndNotRows() {
        try (Store store = Store.inMemory();
                Transaction transaction = store.begin()) {
            transaction.createTable(Accounts.definition(NAME));
            Object version = transaction.catalog().version();
            Accounts.insert(transaction, new TableName("MAIN", "Accounts"), Accounts.range(0, 10));
            assertThat(transaction.catalog().version()).isEqualTo(version);
            transaction.createTable(Accounts.definition(TableName.temporary("accounts")));
            assertThat(transaction.catalog().version()).isNotEqualTo(version);
        }
    }

    @Test
    void aSweepKeepsWhatASavepointNeeds() {
        try (Store store = Store.open(path, false)) {
            Accounts.commit(store, transaction -> {
                replace(transaction, incompressible(0));
                transaction.setSavepoint("first");
                List<Account> others = incompressible(1);
                IntStream.range(0, 30).forEach(i -> replace(transaction, others));
                transaction.rollbackTo("first");
            });
        }
        try (Store store = Store.open(path, true)) {
            assertThat(Accounts.read(store)).isEqualTo(incompressible(0));
        }
    }

    @Test
    void aFileOfAnotherKindIsRefusedAndNothingIsCreatedBesideIt() throws IOException {
        Files.writeString(path, "id,owner\n1,Ada\n");
        assertThatThrownBy(() -> Store.open(path, false)).hasMessageContaining("is not a Stoa database");
        assertThat(path).hasContent("id,owner\n1,Ada\n");
        assertThat(path.getParent().toFile().list()).containsExactly("test.stoa");
    }

    @Test
    void aTruncatedFileIsReportedAsDamaged() throws IOException {
        try (Store store = Store.open(path, false)) {
            Accounts.commit(store, transaction -> replace(transaction, incompressible(0)));
        }
        Files.write(path, Arrays.copyOf(Files.readAllBytes(path), 50_000));
        assertFails(SqlState.CORRUPT, () -> Store.open(path, false));
    }

    @Test
    void aReadOnlyStoreChangesNothingUntilAWriterSharesIt() throws IOException {
        assertFails(SqlState.CANNOT_OPEN, () -> Store.open(path, true));
        try (Store store = Store.open(path, false)) {
            Accounts.commit(store, transaction -> replace(transaction, Accounts.range(0, 10)));
        }
        byte[] before = Files.readAllBytes(path);
        try (Store reader = Store.open(path, true)) {
            assertFails(
                    SqlState.READ_ONLY, () -> Accounts.commit(reader, transaction -> transaction.drop(NAME, false)));
            Accounts.commit(
                    reader, transaction -> transaction.createTable(Accounts.definition(TableName.temporary("t"))));
            assertThat(path).hasBinaryContent(before);

            try (Store writer = Store.open(path.resolveSibling("./test.stoa"), false)) {
                Accounts.commit(writer, transaction -> Accounts.insert(transaction, NAME, Accounts.range(10, 20)));
            }
            assertThat(Accounts.read(reader)).isEqualTo(Accounts.range(0, 20));
        }
    }
}
