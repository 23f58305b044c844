package org.stoadb.engine.cast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.stoadb.type.DataType.BIGINT;
import static org.stoadb.type.DataType.BOOLEAN;
import static org.stoadb.type.DataType.DATE;
import static org.stoadb.type.DataType.DOUBLE;
import static org.stoadb.type.DataType.INTEGER;
import static org.stoadb.type.DataType.INTERVAL;
import static org.stoadb.type.DataType.REAL;
import static org.stoadb.type.DataType.TIME;
import static org.stoadb.type.DataType.TIMESTAMP;
import static org.stoadb.type.DataType.TIMESTAMPTZ;
import static org.stoadb.type.DataType.TINYINT;
import static org.stoadb.type.DataType.VARBINARY;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.stoadb.engine.expression.RandomRows;
import org.stoadb.engine.value.CivilDate;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Vector;

class TextRoundTripTest {
    private static final ZoneId ZONE = ZoneId.of("America/St_Johns");

    @Test
    void everyValueReadsBackFromItsText() {
        List<DataType> types = List.of(
                BOOLEAN,
                TINYINT,
                BIGINT,
                REAL,
                DOUBLE,
                DataType.decimal(18, 18),
                DataType.decimal(15, 2),
                DataType.decimal(38, 20),
                VARBINARY,
                DATE,
                TIME,
                TIMESTAMP,
                TIMESTAMPTZ,
                INTERVAL,
                DataType.UUID);
        RandomRows rows = new RandomRows(new Random(1));
        for (DataType type : types) {
            for (int i = 0; i < 3000; i++) {
                Object value = rows.value(type);
                String text = TextFormat.of(type, ZONE).format(value);
                assertThat(parse(TextParser.exact(type, ZONE), type, text))
                        .as("%s %s", type, text)
                        .isEqualTo(value);
                assertThat(JavaValues.fromJava(JavaValues.toJava(value, type), type, ZONE))
                        .as("%s %s", type, text)
                        .isEqualTo(value);
            }
        }
    }

    @Test
    void theCalendarAgreesWithTheJdk() {
        Random random = new Random(1);
        for (int i = 0; i < 100_000; i++) {
            long day = random.nextInt(-100_000_000, 100_000_000) >> random.nextInt(12);
            LocalDate expected = LocalDate.ofEpochDay(day);
            assertThat(CivilDate.of(day))
                    .isEqualTo(new CivilDate(expected.getYear(), expected.getMonthValue(), expected.getDayOfMonth()));
            assertThat(CivilDate.epochDay(expected.getYear(), expected.getMonthValue(), expected.getDayOfMonth()))
                    .isEqualTo(day);
        }
    }

    @Test
    void theExactParserRefusesWhatACastWouldChange() {
        Map<String, DataType> lossy = Map.of(
                "1.5",
                INTEGER,
                "0x1F",
                INTEGER,
                "0.125",
                DataType.decimal(4, 2),
                "2024-01-01 10:00",
                DATE,
                "24-01-01",
                DATE,
                "2024-01-01 10:00:00+02",
                TIMESTAMP,
                "10:00:00.1234567",
                TIME);
        lossy.forEach((text, type) -> {
            assertThat(parse(TextParser.of(type, ZONE), type, text)).as(text).isNotNull();
            assertThat(parse(TextParser.exact(type, ZONE), type, text)).as(text).isNull();
        });
    }

    @Test
    void malformedTextIsRefused() {
        Map<DataType, List<String>> malformed = Map.of(
                BIGINT,
                        List.of(
                                "",
                                "-",
                                ".",
                                "1 2",
                                "1e",
                                "--1",
                                "9223372036854775808",
                                "18446744073709551617",
                                "1e999"),
                DOUBLE, List.of("", "e5", "1d", "0x1p3", "1e400", "infinit"),
                DATE,
                        List.of(
                                "2023-02-29",
                                "2024-13-01",
                                "2024-00-10",
                                "2024-1a-01",
                                "2024-01/01",
                                "2024:01:01",
                                "2024-01-01x"),
                TIME, List.of("24:00:01", "10", "10:60", "10:00:00 Nowhere"),
                INTERVAL, List.of("", "day", "1 fortnight", "P", "999999999 years"));
        malformed.forEach((type, texts) ->
                texts.forEach(text -> assertThat(parse(TextParser.of(type, ZONE), type, text))
                        .as("%s %s", type, text)
                        .isNull()));
    }

    private static Object parse(TextParser parser, DataType type, String text) {
        Vector target = Vector.of(type.form());
        target.reset(1);
        BytesVector source = (BytesVector) Vector.ofValues(Form.BYTES, Bytes.of(text));
        return parser.parseAll(source, 0, 1, target) == 1 ? target.value(0) : null;
    }
}
