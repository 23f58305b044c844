package org.stoadb.bench.micro;

import java.nio.ByteBuffer;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.UUID;
import org.stoadb.storage.encoding.ChunkEncoder;
import org.stoadb.storage.encoding.ColumnEncoding;
import org.stoadb.storage.encoding.Compression;
import org.stoadb.type.Bytes;
import org.stoadb.type.Form;
import org.stoadb.vector.Vector;

/** One row group of each common kind of column, the same in every run. */
public enum SampleColumn {
    /** Twelve bits. */
    DATES(Form.LONG),
    /** Eighteen bits. */
    FOREIGN_KEYS(Form.LONG),
    /** Ascending with gaps, in runs of about four. */
    SORTED_KEYS(Form.LONG),
    PRICES(Form.DOUBLE),
    CATEGORIES(Form.BYTES),
    PROSE(Form.BYTES),
    URLS(Form.BYTES),
    UUIDS(Form.BYTES);

    static final int ROWS = 1 << 17;
    static final int BATCH_ROWS = 2048;

    private static final String[] WORDS = ("the of and to in for with on from about market order shipping account "
                    + "customer quickly delayed returned invoice payment warehouse northern regional express "
                    + "package priority standard request approved pending review product search category news")
            .split(" ", -1);

    private final Form form;

    SampleColumn(Form form) {
        this.form = form;
    }

    Vector generate() {
        SplittableRandom random = new SplittableRandom(1);
        Vector values = Vector.of(form);
        values.reset(ROWS);
        long key = 0;
        for (int row = 0; row < ROWS; row++) {
            key += random.nextInt(4) == 0 ? random.nextInt(1, 8) : 0;
            values.setValue(row, next(random, key));
        }
        return values;
    }

    /** The encoded values, off the heap as a mapped file has them. */
    ByteBuffer chunk() {
        byte[] bytes = new ChunkEncoder()
                .encode(generate(), ROWS, new ColumnEncoding(Compression.DEFAULT, null))
                .bytes()
                .toArray();
        return ByteBuffer.allocateDirect(bytes.length).put(bytes).flip();
    }

    private Object next(SplittableRandom random, long key) {
        return switch (this) {
            case DATES -> random.nextLong(8000, 10_500);
            case FOREIGN_KEYS -> random.nextLong(200_000);
            case SORTED_KEYS -> key;
            case PRICES -> random.nextInt(1_000_000) / 100.0;
            case CATEGORIES -> Bytes.of(WORDS[random.nextInt(10, 17)]);
            case PROSE -> Bytes.of(words(random, random.nextInt(4, 12), " "));
            case URLS ->
                Bytes.of("https://www." + words(random, 1, "") + ".example/" + words(random, 3, "/") + "?id="
                        + random.nextInt(1_000_000));
            case UUIDS -> Bytes.of(new UUID(random.nextLong(), random.nextLong()).toString());
        };
    }

    private static String words(SplittableRandom random, int count, String separator) {
        StringJoiner text = new StringJoiner(separator);
        random.ints(count, 0, WORDS.length).forEach(word -> text.add(WORDS[word]));
        return text.toString();
    }
}
