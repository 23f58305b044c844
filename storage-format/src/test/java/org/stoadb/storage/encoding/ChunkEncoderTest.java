package org.stoadb.storage.encoding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stoadb.error.StoaException;
import org.stoadb.type.Bytes;
import org.stoadb.type.Form;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Vector;

class ChunkEncoderTest {
    private static final int ROWS = 20_000;

    private final ChunkEncoder encoder = new ChunkEncoder();
    private final ColumnEncoding column = new ColumnEncoding(Compression.DEFAULT, null);

    /** Each bound is out of reach of every encoding but the one that suits the shape. */
    @ParameterizedTest
    @CsvSource({
        "CONSTANT, 0.1",
        "SEQUENCE, 0.1",
        "LONG_RUNS, 0.5",
        "SHORT_RUNS, 4",
        "OUTLIERS, 22",
        "FEW_LONGS, 6.2",
        "PRICES, 18.2",
        "PRICES_AND_OTHERS, 12",
        "DECIMAL_FLOATS, 14.2",
        "FLOATS, 32.2",
        "NARROW_INT128, 11.2",
        "CATEGORIES, 10",
        "SENTENCES, 130",
        "IDS, 200",
        "TEMPLATES, 130"
    })
    void choosesAnEncodingThatSuitsTheData(Shape shape, double maxBitsPerRow) {
        Vector values = shape.generate(new SplittableRandom(1), ROWS, 0);
        assertThat(8.0 * encoder.encode(values, ROWS, column).bytes().length() / ROWS)
                .isLessThan(maxBitsPerRow);
    }

    @Test
    void learnsNewSymbolsWhenTheTextChanges() {
        Vector ids = Shape.IDS.generate(new SplittableRandom(1), ROWS, 0);
        Vector sentences = Shape.SENTENCES.generate(new SplittableRandom(1), ROWS, 0);
        byte[] alone = encoder.encode(sentences, ROWS, new ColumnEncoding(Compression.DEFAULT, null))
                .bytes()
                .toArray();
        encoder.encode(ids, ROWS, column);
        assertThat(encoder.encode(sentences, ROWS, column).bytes().toArray()).isEqualTo(alone);
    }

    @Test
    void zstandardShrinksWhatTheEncodingsCannot() {
        long[] period = new SplittableRandom(1).longs(5000).toArray();
        Vector values = column(Form.LONG, row -> period[row % period.length]);
        int plain = encoder.encode(values, ROWS, column).bytes().length();
        assertThat(encoder.encode(values, ROWS, new ColumnEncoding(Compression.ZSTD, null))
                        .bytes()
                        .toArray())
                .hasSizeLessThan(plain * 3 / 4);
    }

    @Test
    void offersTheSharedDictionaryOnlyTextThatRepeats() {
        List<Integer> offered = new ArrayList<>();
        ColumnEncoding sharing = new ColumnEncoding(Compression.DEFAULT, entries -> {
            offered.add(entries.size());
            return IntStream.range(0, entries.size()).toArray();
        });
        SplittableRandom random = new SplittableRandom(1);
        Vector unique = column(Form.BYTES, row -> Bytes.of("id" + row));
        Vector groups = column(Form.BYTES, row -> Bytes.of("id" + random.nextInt(100_000)));

        assertThat(encoder.encode(unique, ROWS, sharing).usesSharedDictionary()).isFalse();
        assertThat(encoder.encode(unique, 25, sharing).usesSharedDictionary()).isTrue();
        assertThat(encoder.encode(groups, ROWS, sharing).usesSharedDictionary()).isTrue();
        assertThat(offered).hasSize(2).startsWith(25);
    }

    @Test
    void decodedTextLiesEndToEnd() {
        Vector sentences = Shape.SENTENCES.generate(new SplittableRandom(1), ROWS, 0);
        BytesVector text = new BytesVector();
        ChunkReader.open(
                        ByteBuffer.wrap(
                                encoder.encode(sentences, ROWS, column).bytes().toArray()),
                        null)
                .read(77, 500, text);
        assertThat(text.dictionary()).isNull();
        for (int row = 1; row < 500; row++) {
            assertThat(text.start(row)).isEqualTo(text.get(row - 1).end());
        }
    }

    @Test
    void refusesAChunkThatIsCutShortOrOfAnUnknownKind() {
        byte[] bytes = encoder.encode(Shape.FEW_LONGS.generate(new SplittableRandom(1), ROWS, 0), ROWS, column)
                .bytes()
                .toArray();
        assertThatThrownBy(() -> ChunkReader.open(ByteBuffer.wrap(bytes, 0, bytes.length / 2), null))
                .isInstanceOf(StoaException.class)
                .hasMessageContaining("ends early");
        bytes[0] = 99;
        assertThatThrownBy(() -> ChunkReader.open(ByteBuffer.wrap(bytes), null))
                .isInstanceOf(StoaException.class)
                .hasMessageContaining("encoding 99 is unknown");
    }

    private static Vector column(Form form, IntFunction<Object> values) {
        return Vector.ofValues(form, IntStream.range(0, ROWS).mapToObj(values).toArray());
    }
}
