package org.stoadb.engine.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stoadb.error.StoaException;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;

class CsvScanTest {
    private static final long SEED = Long.getLong("seed", 1);
    private static final List<String> LINE_ENDS = List.of("\n", "\r\n", "\r");
    private static final List<String> PIECES =
            List.of("a", "bc", " ", "\"", ",", ";", "\t", "\n", "\r", "\r\n", "é", "𝄞", "\\", "\0", "x".repeat(70));

    @TempDir
    Path folder;

    @Test
    void agreesWithFastCsvWhereverMorselsEnd() {
        for (long seed = SEED; seed < SEED + 400; seed++) {
            Random random = new Random(seed);
            char delimiter = ",;\t".charAt(random.nextInt(3));
            int width = random.nextInt(2, 6);
            String text = randomText(random, delimiter, width);
            Field[] columns = IntStream.range(0, width)
                    .mapToObj(i -> new Field("c" + i, DataType.VARCHAR))
                    .toArray(Field[]::new);
            Map<String, ?> options = Map.of("delim", delimiter, "header", true, "trim", false);

            List<List<String>> rows = randomReads(random).scan(text.getBytes(UTF_8), options, columns).rows().stream()
                    .map(row -> row.stream()
                            .map(value -> Objects.toString(value, ""))
                            .toList())
                    .toList();

            assertThat(rows)
                    .as("seed %d", seed)
                    .isEqualTo(CsvReader.builder().fieldSeparator(delimiter).ofCsvRecord(text).stream()
                            .skip(1)
                            .map(CsvRecord::getFields)
                            .toList());
        }
    }

    @Test
    void namesTheFirstBadLineWhateverTheThreadsDo() {
        List<String> faults = List.of("x,1,1", "1,1,x", "1,1", "1,\u00ff,1", "1,\"a\"b,1");
        Field[] columns = {
            new Field("a", DataType.INTEGER), new Field("b", DataType.VARCHAR), new Field("c", DataType.INTEGER)
        };
        for (long seed = SEED; seed < SEED + 60; seed++) {
            Random random = new Random(seed);
            int goodRows = random.nextInt(5000);
            StringBuilder text = new StringBuilder("a,b,c\n" + "1,\"two\r\nlines\",3\n\n".repeat(goodRows));
            for (int i = 0; i < 5000; i++) {
                text.append(i % 7 == 0 ? pick(faults, random) : "1,b,3").append('\n');
            }
            assertThatThrownBy(() -> randomReads(random).scan(text.toString().getBytes(ISO_8859_1), Map.of(), columns))
                    .as("seed %d", seed)
                    .hasMessageContaining("data.csv, line " + (2 + 3 * goodRows) + ":");
        }
    }

    @Test
    void tellsNullFromTheEmptyString() {
        assertThat(scan("a,b,c\nx,,\"\"\n\"\"\"\",\"\",\n".getBytes(UTF_8), Map.of())
                        .rows())
                .containsExactly(Arrays.asList("x", null, ""), Arrays.asList("\"", "", null));
    }

    @ParameterizedTest
    @ValueSource(strings = {",\n1,x\n,\n,\n2,y\n,\n", ",\n,\n", "\"\",\"\"\n1,x\n", " , \n1,x\n"})
    void keepsExportedRowsOfNullsWhereverTheyStand(String records) {
        Field[] columns = {new Field("a", DataType.VARCHAR), new Field("b", DataType.VARCHAR)};
        List<List<String>> expected = records.lines()
                .map(line -> Arrays.stream(line.split(",", -1))
                        .map(cell -> cell.isEmpty() ? null : cell.replace("\"", ""))
                        .toList())
                .toList();
        Reads reads = new Reads(folder, 2, 2, 8);

        assertThat(reads.scan(("a,b\n" + records).getBytes(UTF_8), Map.of("header", true), columns)
                        .rows())
                .isEqualTo(expected);
        assertThat(reads.scan(records.getBytes(UTF_8), Map.of("header", false, "trim", false), columns)
                        .rows())
                .isEqualTo(expected);
    }

    @Test
    void skipsRowsOfBareDelimitersWhenTold() {
        Reads.Table table = scan("a,b\n1,x\n,\n\n2,y\n,\n".getBytes(UTF_8), Map.of("skip_empty_rows", true));

        assertThat(table.rows()).containsExactly(List.of("1", "x"), List.of("2", "y"));
        assertThat(table.receipt()).contains("skipped 2 rows of nothing but delimiters");
    }

    @Test
    void readsEscapedQuotesWhenTold() {
        byte[] text = ("a,b\n" + "\"say \\\"hi,\\\"\n\",\"c:\\\\\"\n".repeat(50)).getBytes(UTF_8);
        assertThat(scan(text, Map.of("escape", "\\")).rows())
                .hasSize(50)
                .containsOnly(List.of("say \"hi,\"\n", "c:\\"));
        assertThatThrownBy(() -> scan(text, Map.of())).hasMessageContainingAll("line 2", "escape");
    }

    @Test
    void readsJoinedGzipArchivesAndRefusesACutOne() throws IOException {
        ByteArrayOutputStream archives = new ByteArrayOutputStream();
        for (String part : List.of("a,b\n1,2\n", "3,4\n")) {
            try (GZIPOutputStream archive = new GZIPOutputStream(archives)) {
                archive.write(part.getBytes(UTF_8));
            }
        }
        byte[] whole = archives.toByteArray();
        assertThat(scan(whole, Map.of()).rows()).containsExactly(List.of("1", "2"), List.of("3", "4"));
        assertThatThrownBy(() -> scan(Arrays.copyOf(whole, whole.length - 9), Map.of()))
                .isInstanceOf(StoaException.class)
                .hasMessageContaining("cut short");
    }

    @Test
    void readsRecordsLongerThanAMorselAndTheHead() {
        String value = "line\n".repeat(100_000);
        assertThat(scan(("a,b\n1,\"" + value + "\"\n2,x").getBytes(UTF_8), Map.of())
                        .rows())
                .containsExactly(List.of("1", value), List.of("2", "x"));
    }

    private Reads.Table scan(byte[] content, Map<String, ?> options) {
        return new Reads(folder, 3, 7, 20).scan(content, options);
    }

    private Reads randomReads(Random random) {
        return new Reads(
                folder, random.nextInt(1, 5), random.nextInt(1, 50), 1 + random.nextInt(1 << random.nextInt(3, 14)));
    }

    private static String randomText(Random random, char delimiter, int width) {
        StringBuilder text = new StringBuilder();
        int rows = random.nextInt(10) == 0 ? 2000 : random.nextInt(1, 40);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < width; column++) {
                text.append(row == 0 ? "c" + column : randomField(random, delimiter));
                text.append(
                        column + 1 < width ? delimiter : pick(LINE_ENDS, random).repeat(random.nextInt(1, 3)));
            }
        }
        return random.nextBoolean() ? text.toString() : text.toString().replaceFirst("[\r\n]+\\z", "");
    }

    /** A quote within a field needs no quotes around it. */
    private static String randomField(Random random, char delimiter) {
        StringBuilder value = new StringBuilder();
        for (int pieces = random.nextInt(4); pieces > 0; pieces--) {
            value.append(pick(PIECES, random));
        }
        String text = value.toString();
        boolean bare = random.nextBoolean() && !text.matches("(?s)\".*|.*[\r\n" + delimiter + "].*");
        return bare ? text : '"' + text.replace("\"", "\"\"") + '"';
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
