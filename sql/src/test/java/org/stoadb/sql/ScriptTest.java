package org.stoadb.sql;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stoadb.sql.Script.Statement;

class ScriptTest {
    @Test
    void splitsOnlyOutsideQuotesAndComments() {
        String script = """
                -- first; of all
                SELECT ';', 'it''s;' AS "a;""b";;
                SELECT /* ; */ E'\\';' -- ;
                  FROM t ;
                /* last */ SELECT DATE'\\'""";

        assertThat(Script.split(script))
                .containsExactly(
                        new Statement("SELECT ';', 'it''s;' AS \"a;\"\"b\"", 2),
                        new Statement("SELECT /* ; */ E'\\';' -- ;\n  FROM t", 3),
                        new Statement("SELECT DATE'\\'", 5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n", "-- note", "SELECT 1;", "SELECT 1; -- note", "SELECT ';'; /* note */"})
    void completeText(String text) {
        assertThat(Script.isComplete(text)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"SELECT 1", "SELECT ';", "SELECT \";", "SELECT 1 -- ;", "SELECT 1; /* ;", "SELECT 1; S"})
    void incompleteText(String text) {
        assertThat(Script.isComplete(text)).isFalse();
    }
}
