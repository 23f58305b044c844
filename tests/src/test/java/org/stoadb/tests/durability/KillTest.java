package org.stoadb.tests.durability;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.memory.MemoryBudget;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.engine.pipeline.Settings;
import org.stoadb.engine.pipeline.Workers;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.store.Maintenance;
import org.stoadb.engine.store.Store;
import org.stoadb.engine.store.Transaction;
import org.stoadb.engine.store.TransactionOptions;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;
import org.stoadb.vector.Vector;

class KillTest {
    private static final long SEED = Long.getLong("seed", 1);

    @TempDir
    Path folder;

    @Test
    void twentyKillsLoseNothing() throws Exception {
        kill(20);
    }

    @Test
    @Tag("long")
    void twoHundredKillsLoseNothing() throws Exception {
        kill(200);
    }

    /** In the first half a connection stays open, so that recovery is tried both beside a live reader and alone. */
    private void kill(int times) throws Exception {
        Path path = folder.resolve("ledger.stoa");
        Random random = new Random(SEED);
        try (Client bystander = Client.of(path)) {
            bystander.run("CREATE TABLE batches (n BIGINT PRIMARY KEY); CREATE TABLE entries (n BIGINT)");
            for (int round = 0; round < times / 2; round++) {
                verify(bystander, runAndKill(path, random));
            }
        }
        for (int round = 0; round < times / 2; round++) {
            long acknowledged = runAndKill(path, random);
            try (Client client = Client.of(path)) {
                verify(client, acknowledged);
            }
        }
    }

    private static long runAndKill(Path path, Random random) throws IOException, InterruptedException {
        try (Child writer = Child.start(Writer.class, path)) {
            String first = writer.output().readLine();
            Thread.sleep(random.nextInt(120));
            writer.kill();
            return Long.parseLong(writer.output().lines().reduce(first, (earlier, later) -> later));
        }
    }

    private static void verify(Client client, long acknowledged) throws SQLException {
        long batches = client.number("SELECT count(*) FROM batches");
        assertThat(batches).as("seed %d", SEED).isBetween(acknowledged, acknowledged + 1);
        assertThat(client.number("SELECT max(n) FROM batches")).isEqualTo(batches);
        assertThat(client.number("SELECT sum(n) FROM entries"))
                .isEqualTo(LongStream.rangeClosed(1, batches)
                        .map(n -> n * Writer.size(n))
                        .sum());
        assertThat(client.text("CHECK DATABASE")).isEqualTo("ok");
    }

    /** Commits numbered batches and prints each number. It does without SQL, so as to start quickly. */
    static final class Writer {
        private static final TableName BATCHES = TableName.inMain("batches");
        private static final Workers WORKERS = new Workers();

        static int size(long batch) {
            return batch % 10 == 0 ? 3000 : 1 + (int) (batch % 3);
        }

        public static void main(String[] arguments) {
            try (Store store = Store.open(Path.of(arguments[0]), false)) {
                while (!System.out.checkError()) {
                    long batch = commitNext(store);
                    System.out.println(batch);
                    if (batch % 16 == 0) {
                        try (QueryContext context = context()) {
                            new Maintenance(store, context).vacuum(TransactionOptions.DEFAULT);
                        }
                    }
                }
            }
        }

        private static long commitNext(Store store) {
            try (Transaction transaction = store.begin()) {
                long batch = transaction.catalog().table(BATCHES).rowCount() + 1;
                append(transaction, TableName.inMain("entries"), batch, size(batch));
                append(transaction, BATCHES, batch, 1);
                transaction.commit();
                return batch;
            }
        }

        private static void append(Transaction transaction, TableName table, long value, int count) {
            Vector[] column = {
                Vector.ofValues(
                        Form.LONG,
                        LongStream.generate(() -> value).limit(count).boxed().toArray())
            };
            try (QueryContext context = context()) {
                transaction.append(
                        table, Ranges.of(new RowBuffer(List.of(DataType.BIGINT), column, count), context), context);
            }
        }

        private static QueryContext context() {
            Settings settings = new Settings(2, Batch.MAX_ROWS, Set.of(), ZoneOffset.UTC);
            return new QueryContext(settings, WORKERS, new MemoryBudget(100 << 20), List.of());
        }
    }
}
