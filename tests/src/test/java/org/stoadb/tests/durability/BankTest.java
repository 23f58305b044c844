package org.stoadb.tests.durability;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Three processes of eight threads move amounts between accounts, and the total never changes. */
class BankTest {
    private static final int ACCOUNTS = 2000;
    private static final int THREADS = 8;
    private static final int ARCHIVED_ROWS = 400_000;

    @TempDir
    Path folder;

    @Test
    void forAMoment() throws Exception {
        run(Duration.ofSeconds(1));
    }

    @Test
    @Tag("long")
    void forAMinute() throws Exception {
        run(Duration.ofMinutes(1));
    }

    private void run(Duration time) throws Exception {
        Path path = folder.resolve("bank.stoa");
        try (Client client = Client.of(path)) {
            client.run("CREATE TABLE accounts AS SELECT i AS id, 100 AS balance FROM range(" + ACCOUNTS + ") r(i)");
            client.run("CREATE TABLE transfers (source BIGINT, target BIGINT, amount BIGINT)");
            client.fill("archive", ARCHIVED_ROWS, 0);
            client.run("SET threads = 1");
            ResultSet cursor = client.cursor("SELECT * FROM archive");
            client.run("DROP TABLE archive");

            long transfers = 0;
            try (Child first = Child.start(Branch.class, path, time, true);
                    Child second = Child.start(Branch.class, path, time, false);
                    Child third = Child.start(Branch.class, path, time, false)) {
                List<Child> branches = List.of(first, second, third);
                for (Child branch : branches) {
                    assertThat(branch.output().readLine()).isEqualTo("ready");
                }
                for (Child branch : branches) {
                    branch.process().getOutputStream().close();
                }
                // Once the cursor has gone, VACUUM moves blocks under the tellers' feet.
                Thread.sleep(time.toMillis() / 2);
                assertThat(Client.countRightRows(cursor, 0)).isEqualTo(ARCHIVED_ROWS);
                for (Child branch : branches) {
                    String output = String.join("\n", branch.output().lines().toList());
                    assertThat(output).matches("[1-9][0-9]*");
                    transfers += Long.parseLong(output);
                }
            }

            System.out.println(transfers + " transfers in " + time.toSeconds() + " s");
            assertThat(client.number("SELECT count(*) FROM transfers")).isEqualTo(transfers);
            assertThat(client.number("SELECT sum(id * (balance - 100)) FROM accounts"))
                    .isEqualTo(client.number("SELECT sum((target - source) * amount) FROM transfers"));
            assertThat(client.text("CHECK DATABASE")).isEqualTo("ok");
        }
    }

    /** Starts once its input ends, and prints how many transfers it made. */
    static final class Branch {
        public static void main(String[] arguments) throws Exception {
            String path = arguments[0];
            ExecutorService threads = Executors.newCachedThreadPool();
            try (Client client = Client.of(path)) {
                audit(client);
                transfer(client, 0, 0, 0, "ROLLBACK");
                System.out.println("ready");
                System.in.readAllBytes();
                long end = System.nanoTime() + Duration.parse(arguments[1]).toNanos();
                List<Future<Long>> tellers = new ArrayList<>();
                for (int i = 0; i < THREADS; i++) {
                    Random random = new Random(ProcessHandle.current().pid() * THREADS + i);
                    tellers.add(threads.submit(() -> work(path, end, random)));
                }
                while (Boolean.parseBoolean(arguments[2]) && System.nanoTime() < end) {
                    client.run("VACUUM");
                }
                long transfers = 0;
                for (Future<Long> teller : tellers) {
                    transfers += teller.get();
                }
                System.out.println(transfers);
            } finally {
                threads.shutdownNow();
            }
        }

        private static long work(String path, long end, Random random) throws SQLException {
            long transfers = 0;
            try (Client client = Client.of(path + "?busy_timeout=60000")) {
                do {
                    transfer(client, random.nextInt(ACCOUNTS), random.nextInt(ACCOUNTS), random.nextInt(50), "COMMIT");
                    transfers++;
                    audit(client);
                } while (System.nanoTime() < end);
            }
            return transfers;
        }

        private static void transfer(Client client, long source, long target, long amount, String ending)
                throws SQLException {
            client.run("BEGIN");
            client.run("UPDATE accounts SET balance = balance + ? WHERE id = ?", -amount, source);
            client.run("UPDATE accounts SET balance = balance + ? WHERE id = ?", amount, target);
            client.run("INSERT INTO transfers VALUES (?, ?, ?)", source, target, amount);
            client.run(ending);
        }

        private static void audit(Client client) throws SQLException {
            long total = client.number("SELECT sum(balance) FROM accounts");
            if (total != 100L * ACCOUNTS) {
                throw new AssertionError("the total is " + total);
            }
        }
    }
}
