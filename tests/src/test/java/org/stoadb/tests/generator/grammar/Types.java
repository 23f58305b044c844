package org.stoadb.tests.generator.grammar;

import static org.stoadb.type.DataType.BIGINT;
import static org.stoadb.type.DataType.BOOLEAN;
import static org.stoadb.type.DataType.DATE;
import static org.stoadb.type.DataType.DOUBLE;
import static org.stoadb.type.DataType.INTEGER;
import static org.stoadb.type.DataType.VARCHAR;

import java.util.List;
import java.util.stream.Stream;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;

/** The types that columns and operands have. */
final class Types {
    static final DataType PRICE = DataType.decimal(9, 2);
    static final DataType STRUCT = DataType.struct(List.of(new Field("a", INTEGER), new Field("b", VARCHAR)));
    static final DataType MAP = DataType.map(VARCHAR, INTEGER);
    static final List<DataType> INTEGERS = List.of(DataType.TINYINT, DataType.SMALLINT, INTEGER, BIGINT);
    static final List<DataType> DECIMALS = List.of(PRICE, DataType.decimal(17, 4), DataType.decimal(38, 4));
    static final List<DataType> EVERYDAY = List.of(INTEGER, INTEGER, BIGINT, VARCHAR, VARCHAR, DOUBLE, PRICE, DATE);
    static final List<DataType> ELEMENTS = List.of(INTEGER, VARCHAR, DOUBLE, DATE);

    static final List<DataType> ALL = Stream.of(
                    INTEGERS,
                    DECIMALS,
                    List.of(BOOLEAN, DataType.REAL, DOUBLE, VARCHAR, DataType.VARBINARY, DataType.UUID),
                    List.of(DATE, DataType.TIME, DataType.TIMESTAMP, DataType.TIMESTAMPTZ, DataType.INTERVAL),
                    ELEMENTS.stream().map(DataType::list).toList(),
                    List.of(DataType.list(DataType.list(INTEGER)), DataType.list(STRUCT), STRUCT, MAP))
            .flatMap(List::stream)
            .toList();

    private Types() {}

    static DataType any(Dice dice) {
        return dice.oneOf(dice.oneIn(3) ? ALL : EVERYDAY);
    }

    /** Whether values of the two types can be compared, and cast to each other with TRY_CAST. */
    static boolean areAkin(DataType left, DataType right) {
        return left.equals(right) || (isExact(left) && isExact(right)) || (isMoment(left) && isMoment(right));
    }

    static boolean isExact(DataType type) {
        return type.kind().isNumeric() && !type.equals(DOUBLE) && !type.equals(DataType.REAL);
    }

    static boolean isMoment(DataType type) {
        return List.of(DATE, DataType.TIMESTAMP, DataType.TIMESTAMPTZ).contains(type);
    }
}
