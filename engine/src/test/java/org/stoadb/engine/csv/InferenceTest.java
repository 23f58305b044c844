package org.stoadb.engine.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;

/** Here a tilde parts the cells of a column, or the lines of a file. */
class InferenceTest {
    private static final Field DAY = new Field("day", DataType.DATE);
    private static final Field AMOUNT = new Field("amount", DataType.decimal(9, 2));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1~-9223372036854775807~ 3 ~NA      | BIGINT        | 1~-9223372036854775807~3~null
            1~9223372036854775808              | DECIMAL(38,0) | 1~9223372036854775808
            +3~−2                              | BIGINT        | 3~-2
            1.50~-22.25~not applicable         | DECIMAL(18,2) | 1.50~-22.25~null
            1.250~3.500                        | DECIMAL(18,3) | 1.250~3.500
            1~2.5~0.30000000000000004          | DOUBLE        | 1.0~2.5~0.30000000000000004
            1.5~NaN~-Infinity~2E+3             | DOUBLE        | 1.5~nan~-inf~2000.0
            0.5~9007199254740993               | DECIMAL(38,1) | 0.5~9007199254740993.0
            1,250~2,000,000~12,34,567          | BIGINT        | 1250~2000000~1234567
            1.250~2.000.000                    | BIGINT        | 1250~2000000
            1.204,50~9,75~1 000,00             | DECIMAL(18,2) | 1204.50~9.75~1000.00
            0,250~1,250                        | DECIMAL(18,3) | 0.250~1.250
            1'204.50~9.75                      | DECIMAL(18,2) | 1204.50~9.75
            True~FALSE~N/A                     | BOOLEAN       | true~false~null
            2024/1/31~5 Jan 2024~May 3, 2024   | DATE          | 2024-01-31~2024-01-05~2024-05-03
            3.4.2024~27.08.2024                | DATE          | 2024-04-03~2024-08-27
            1/1/2024~2/2/2024                  | DATE          | 2024-01-01~2024-02-02
            1/31/2024 12:05 AM~2/1/2024        | TIMESTAMP     | 2024-01-31 00:05:00~2024-02-01 00:00:00
            2024-06-01T09:00:00.5-0530         | TIMESTAMPTZ   | 2024-06-01 14:30:00.5+00
            09:30~1:15:07 pm                   | TIME          | 09:30:00~13:15:07
            """)
    void findsTheTypeThatKeepsEveryValue(String cells, String type, String values) {
        Reads.Table table = column(cells, Map.of());
        assertThat(table.types().get(1)).hasToString(type);
        assertThat(values(table)).isEqualTo(values);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "007~12",
                "+4712345678~+4798765432",
                "481207~7719E2",
                "1~1e999",
                "1~1e-999",
                "1.~2.",
                "1.5~2,5",
                "1,23,4",
                "10.0.0.1",
                "123456789012345678901234567890123456789",
                "NA~null",
                "T~F",
                "Inf~Nan",
                "1~true",
                "0x10~12",
                "2024-02-30~2024-01-01",
                "2024-01-01 10:00:00.1234567",
                "2024-01-01 10:00~2024-01-01 10:00Z",
                "3:45~4:10",
                "25:00:00~01:00:00",
                "2024.1.5",
                "2024-01~2024-02",
                "$5~$6",
                "5%~6%"
            })
    void leavesAsTextWhatATypeWouldChange(String cells) {
        Reads.Table table = column(cells, Map.of());
        assertThat(table.types().get(1)).isEqualTo(DataType.VARCHAR);
        assertThat(values(table)).isEqualTo(cells);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1,250~940             | decimal_separator | ,        | 1.25~940.0
            1,250~940             | decimal_separator | .        | 1250~940
            03/04/2024            | dateformat        | %m/%d/%Y | 2024-03-04
            14/03/21~01/02/69     | dateformat        | %d/%m/%y | 2021-03-14~1969-02-01
            """)
    void namesTheOptionThatSettlesWhatIsAmbiguous(String cells, String option, String setting, String values) {
        Reads.Table open = column(cells, Map.of());
        assertThat(values(open)).isEqualTo(cells);
        assertThat(open.receipt()).contains("ambiguous", option);
        assertThat(values(column(cells, Map.of(option, setting)))).isEqualTo(values);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
            a|b~1|x,y                              ! [a, b] [[1, x,y]]
            1,x~2,y                                ! [column0, column1] [[1, x], [2, y]]
            land,2021,2022~NO,1,2                  ! [land, 2021, 2022] [[NO, 1, 2]]
            land,2024-01-01~NO,1                   ! [land, 2024-01-01] [[NO, 1]]
            ,a~0,x~1,y                             ! [column0, a] [[0, x], [1, y]]
            a,,c~x,y,z~p,q,r                       ! [a, column1, c] [[x, y, z], [p, q, r]]
            name~Smith, J~Doe, K                   ! [name] [[Smith, J], [Doe, K]]
            preis~9,75~104,25                      ! [preis] [[9.75], [104.25]]
            `# one~# two, three~a,b~x,y~z,w`       ! [a, b] [[x, y], [z, w]]
            Made:,today~~a,b,c~1,2,3               ! [a, b, c] [[1, 2, 3]]
            Left,,Right,~a,b,c,d~1,2,3,4           ! [a, b, c, d] [[1, 2, 3, 4]]
            a,b,~1,2,~,,~ ~3,4,                    ! [a, b] [[1, 2], [null, null], [3, 4]]
            a,b,~1,2~3,4                           ! [a, b] [[1, 2], [3, 4]]
            a, b~1, "x, y"~2, z                    ! [a, b] [[1, x, y], [2, z]]
            a;b~x;1.250                            ! [a, b] [[x, 1.250]]
            """)
    void findsTheTable(String lines, String expected) {
        Reads.Table table = scan(lines, Map.of());
        assertThat(table.names() + " " + table.rows()).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a,b~1,2,3~4,5,6", "a,b~x,y,z~p,q,r~s,t,u", "a,b,c~1,2~3,4", "a,b~1,2,~3,4~5,6"})
    void refusesRowsThatDoNotFitTheHeader(String lines) {
        assertThatThrownBy(() -> scan(lines, Map.of())).hasMessageContaining("line 2: found");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            123         | 012         | VARCHAR
            -123        | -012        | VARCHAR
            123         | 1.2         | DOUBLE
            123         | 1:2         | VARCHAR
            1.0e-100    | 1.0e-999    | VARCHAR
            123456789.1 | 12345678.91 | DOUBLE
            2024-02-29  | 2023-02-29  | VARCHAR
            03/04/2024  | 13/04/2024  | DATE
            """)
    void noticesOneOddCellAfterManyAlike(String usual, String odd, String type) {
        assertThat(column((usual + "~").repeat(600) + odd, Map.of()).types().get(1))
                .hasToString(type);
    }

    @Test
    void readsLocalSpellingsIntoATableEvenIfOnlyTheLastRowSettlesThem() {
        Reads.Table table =
                scan("Amount;Day~" + "1,5;03/04/2024~".repeat(500) + "1.000;27/04/2024", Map.of(), DAY, AMOUNT);
        assertThat(table.rows()).startsWith(List.of("2024-04-03", "1.50")).endsWith(List.of("2024-04-27", "1000.00"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            day,amount~03/04/2024,1             | ambiguous
            day;amount~2024-04-03;1.250         | ambiguous
            day,amount~2024-04-03,1.255         | line 2: '1.255' does not fit column "amount"
            day,amount~2024-04-03 10:00:00,1    | line 2: '2024-04-03 10:00:00' does not fit column "day"
            day,amuont~2024-04-03,1             | "amuont"
            when,cost~2024-04-03,1              | 'when' neither names a column nor fits
            2024-04-03,1,2                      | 3 fields for 2 columns
            """)
    void neverGuessesOrRoundsIntoATable(String lines, String message) {
        assertThatThrownBy(() -> scan(lines, Map.of(), DAY, AMOUNT)).hasMessageContaining(message);
    }

    @Test
    void loadsByPositionWhenNoNameMatchesAndSaysSo() {
        Reads.Table table = scan("2024-04-03,1", Map.of(), DAY, AMOUNT);
        assertThat(table.rows()).containsExactly(List.of("2024-04-03", "1.00"));
        assertThat(table.receipt()).contains("by position");
    }

    @Test
    void pointsOutRowsThatAreNoRecords() {
        assertThat(scan("town,n~" + "Oslo,1~".repeat(40) + ",~Total,40", Map.of())
                        .receipt())
                .contains("42 rows", "kept 1 row of nothing but delimiters", "labelled as a total");
        assertThat(scan("town,n~Total,1~" + "Oslo,1~".repeat(40), Map.of()).receipt())
                .doesNotContain("total");
    }

    @Test
    void doublesAreThoseThatAProgramPrintedAndNoOthers() {
        String printed = new Random(1)
                .doubles(2000, -1000, 1000)
                .mapToObj(Double::toString)
                .collect(joining("~"));
        assertThat(column(printed, Map.of()).types().get(1)).isEqualTo(DataType.DOUBLE);
        assertThat(column("0.5~0.30000000000000005", Map.of()).types().get(1)).hasToString("DECIMAL(38,17)");
        assertThatThrownBy(() -> scan("id~9007199254740993", Map.of(), new Field("id", DataType.DOUBLE)))
                .hasMessageContaining("line 2: '9007199254740993' does not fit");
    }

    @Test
    void obeysTheOptionsForTypesAndNulls() {
        assertThat(values(column("01~NA", Map.of("types", Map.of("V", DataType.INTEGER)))))
                .isEqualTo("1~null");
        assertThat(values(column("1.0~NA", Map.of("all_varchar", true)))).isEqualTo("1.0~NA");
        assertThat(values(column("1~NA", Map.of("default_nulls", false)))).isEqualTo("1~NA");
        assertThat(values(column("1~-999", Map.of("nullstr", List.of("-999"))))).isEqualTo("1~null");
        assertThat(scan("x~7", Map.of("columns", Map.of("n", DataType.DOUBLE))).rows())
                .containsExactly(List.of("7.0"));
    }

    private Reads.Table column(String cells, Map<String, ?> options) {
        return scan("k\tv~k\t" + cells.replace("~", "~k\t"), options);
    }

    private Reads.Table scan(String lines, Map<String, ?> options, Field... columns) {
        return new Reads(folder, 2, 2, 64).scan(lines.replace('~', '\n').getBytes(UTF_8), options, columns);
    }

    private static String values(Reads.Table table) {
        return table.rows().stream().map(row -> row.get(1)).collect(joining("~"));
    }
}
