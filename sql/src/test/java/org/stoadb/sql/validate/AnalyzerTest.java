package org.stoadb.sql.validate;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.table.Table;
import org.stoadb.sql.parse.ParsedStatement;
import org.stoadb.sql.parse.Parser;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;

class AnalyzerTest {
    private static final List<Field> PERSON =
            List.of(new Field("Id", DataType.INTEGER), new Field("born", DataType.DATE));

    /** Every name is a table of these columns. */
    private record Tables(List<Field> columns) implements Catalog {
        @Override
        public Relation find(List<String> names) {
            return new Relation.Stored(Table.empty(TableDefinition.of(TableName.inMain(names.get(0)), columns)));
        }

        @Override
        public Collection<String> tableNames() {
            return List.of();
        }

        @Override
        public Relation call(String name, List<Expression> positional, Map<String, Expression> named) {
            return null;
        }
    }

    private static Analysis analyze(String sql, List<Field> columns) {
        ParsedStatement query = Parser.parse(sql).get(0);
        return new Analyzer(new Tables(columns))
                .analyze(query.node(), query.source(), Collections.nCopies(query.parameterCount(), DataType.NULL));
    }

    @Test
    void namesColumnsAsTheyAreDeclaredOrWritten() {
        assertThat(analyze("SELECT id, p.ID, id  + 1, count(*) OVER (), born AS \"On\" FROM p", PERSON)
                        .columns())
                .extracting(Field::name)
                .containsExactly("Id", "Id", "id  + 1", "count(*) OVER ()", "On");
    }

    @Test
    void infersTheTypesOfParameters() {
        assertThat(analyze("SELECT ?, ?::DOUBLE FROM p WHERE born > ? LIMIT ?", PERSON)
                        .parameterTypes())
                .containsExactly(DataType.NULL, DataType.DOUBLE, DataType.DATE, DataType.BIGINT);
    }

    @Test
    void numberedParametersMayRepeat() {
        assertThat(Parser.parse("SELECT $2, $2; SELECT ?"))
                .extracting(ParsedStatement::parameterCount)
                .containsExactly(2, 1);
    }

    @Test
    void showsThePlaceOfAnError() {
        assertThatThrownBy(() -> analyze("SELECT id,\r\n\tbron FROM p", PERSON))
                .hasMessage(
                        "there is no column \"bron\"; did you mean \"born\"? (line 2, column 2)\n bron FROM p\n ^^^^");
    }

    @Test
    void takesWideTablesAndLongConditions() {
        List<Field> wide = IntStream.range(0, 20_000)
                .mapToObj(i -> new Field("c" + i, DataType.INTEGER))
                .toList();
        String terms = IntStream.range(0, 5_000).mapToObj(i -> "c" + i + " = 1").collect(joining(" OR "));
        String list = IntStream.range(0, 100_000).mapToObj(Integer::toString).collect(joining(", "));
        assertThat(analyze("SELECT * FROM t WHERE " + terms + " OR c0 IN (" + list + ")", wide)
                        .columns())
                .isEqualTo(wide);
    }

    @Test
    void refusesNestingThatWouldOverflowTheStack() {
        assertThatThrownBy(() -> analyze("SELECT " + "- ".repeat(100_000) + "id FROM p", PERSON))
                .hasMessageContaining("nested too deeply");
    }
}
