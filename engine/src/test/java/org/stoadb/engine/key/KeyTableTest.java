package org.stoadb.engine.key;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.Vector;

class KeyTableTest {
    @Test
    void keepsApartKeysWhoseHashesCollide() {
        KeyTable table = new KeyTable(List.of(DataType.BIGINT, DataType.BIGINT), false);
        long[][] pairs = Collisions.pairs(3);

        assertThat(number(table, Collisions.columns(pairs[0], pairs[1], pairs[0])))
                .containsExactly(0, 1, 0);
        assertThat(number(table, Collisions.columns(pairs[2], pairs[1], pairs[2])))
                .containsExactly(2, 1, 2);
    }

    @Test
    void numbersTextAlikeWhateverItsDictionary() {
        KeyTable table = new KeyTable(List.of(DataType.VARCHAR), true);

        assertThat(number(table, coded("abc", 2, 0, 2))).containsExactly(0, 1, 0);
        assertThat(table.isDense()).isTrue();
        assertThat(number(table, coded("cda", 0, 1, 2))).containsExactly(0, 2, 1);
        assertThat(number(table, Vector.ofValues(Form.BYTES, Bytes.of("d"), null, Bytes.of("c"))))
                .containsExactly(2, 3, 0);
    }

    @Test
    void treatsBothZerosAsOneKey() {
        KeyTable table = new KeyTable(List.of(DataType.DOUBLE), true);

        assertThat(number(table, Vector.ofValues(Form.DOUBLE, 0.0, -0.0, Double.NaN)))
                .containsExactly(0, 0, 1);
    }

    @Test
    void remembersTheGreatestLongThatFollowsOnlyNulls() {
        KeyTable table = new KeyTable(List.of(DataType.BIGINT), true);
        long greatest = Long.MAX_VALUE;

        assertThat(number(table, Vector.ofValues(Form.LONG, null, null, null))).containsExactly(0, 0, 0);
        assertThat(number(table, Vector.ofValues(Form.LONG, greatest, null, greatest)))
                .containsExactly(1, 0, 1);
        assertThat(number(table, Vector.ofValues(Form.LONG, 1L, 2L, 3L))).containsExactly(2, 3, 4);
        assertThat(number(table, Vector.ofValues(Form.LONG, greatest, 1L, null)))
                .containsExactly(1, 2, 0);
    }

    private static int[] number(KeyTable table, Vector... keys) {
        int[] ids = new int[3];
        table.number(keys, ids.length, ids);
        return ids;
    }

    private static Vector coded(String letters, long... codes) {
        BytesVector vector = new BytesVector();
        Dictionary dictionary = new Dictionary(Bytes.of(letters).array(), new int[] {0, 1, 2, 3}, 3);
        System.arraycopy(codes, 0, vector.resetCoded(dictionary, codes.length), 0, codes.length);
        return vector;
    }
}
