package org.stoadb.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReceiptTest {
    @Test
    void aStreamedFileIsCountedOnceItsRowsAreRead(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("data.csv"), "a,b\n" + "1,2\n".repeat(9_999) + "NA,3\n");
        try (Database database = Database.open(Database.IN_MEMORY, Map.of());
                Session session = database.connect();
                Result result = session.execute("FROM read_csv('" + file + "')")) {
            assertThat(result.notices()).singleElement().asString().contains("not read to its end");

            assertThat(result.remaining(Long.MAX_VALUE).rowCount()).isEqualTo(10_000);
            assertThat(result.notices()).singleElement().asString().contains("10,000 rows", "1 word in \"a\"");
        }
    }
}
