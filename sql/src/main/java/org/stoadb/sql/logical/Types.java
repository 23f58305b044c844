package org.stoadb.sql.logical;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeDigest;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.rel.type.RelDataTypeFieldImpl;
import org.apache.calcite.rel.type.RelDataTypeImpl;
import org.apache.calcite.rel.type.RelDataTypeSystem;
import org.apache.calcite.rel.type.RelRecordType;
import org.apache.calcite.rel.type.StructKind;
import org.apache.calcite.sql.type.SqlTypeFactoryImpl;
import org.apache.calcite.sql.type.SqlTypeMappingRule;
import org.apache.calcite.sql.type.SqlTypeName;
import org.stoadb.engine.cast.Coercion;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/**
 * Calcite's type factory for the engine's types. Calcite must recognise a condition, so BOOLEAN is its own type. All
 * others are opaque to it, which keeps its rules for padding, precision and implicit casts out of every query.
 */
public final class Types extends SqlTypeFactoryImpl {
    public static final Types FACTORY = new Types();

    private static final RelDataType BOOLEAN =
            FACTORY.createTypeWithNullability(FACTORY.createSqlType(SqlTypeName.BOOLEAN), true);

    private static final class EngineType extends RelDataTypeImpl {
        private final DataType type;

        EngineType(DataType type) {
            this.type = type;
            computeDigest();
        }

        @Override
        protected void generateTypeString(StringBuilder text, boolean withDetail) {
            // Calcite interns types by this text throughout the JVM, so it must differ from that of Calcite's own.
            text.append(type).append(withDetail ? " STOA" : "");
        }

        @Override
        public SqlTypeName getSqlTypeName() {
            return SqlTypeName.OTHER;
        }

        @Override
        public boolean isNullable() {
            return true;
        }
    }

    /** Most row types are never compared, so one is spelt out only when asked. */
    private static final class RowType extends RelRecordType {
        RowType(StructKind kind, List<RelDataTypeField> fields, boolean nullable) {
            super(kind, fields, nullable);
        }

        @Override
        protected void computeDigest() {}

        @Override
        public RelDataTypeDigest getDigest() {
            if (innerDigest == null) {
                super.computeDigest();
            }
            return super.getDigest();
        }
    }

    private Types() {
        super(RelDataTypeSystem.DEFAULT);
    }

    public static RelDataType relType(DataType type) {
        return type.kind() == TypeKind.BOOLEAN ? BOOLEAN : FACTORY.canonize(new EngineType(type));
    }

    public static DataType dataType(RelDataType type) {
        return type instanceof EngineType engineType ? engineType.type : DataType.BOOLEAN;
    }

    public static RelDataType rowType(List<DataType.Field> fields) {
        return FACTORY.createStructType(
                fields.stream().map(field -> relType(field.type())).toList(),
                fields.stream().map(DataType.Field::name).toList());
    }

    public static List<DataType.Field> fields(RelDataType rowType) {
        return rowType.getFieldList().stream()
                .map(field -> new DataType.Field(field.getName(), dataType(field.getType())))
                .toList();
    }

    /** The type of a column that takes values of both types, as in UNION and VALUES. Anything can meet as text. */
    public static DataType columnType(DataType left, DataType right) {
        DataType common = Coercion.commonType(left, right);
        if (common == null && left.kind() != TypeKind.VARCHAR && right.kind() != TypeKind.VARCHAR) {
            throw SqlState.TYPE_MISMATCH.error(left + " and " + right + " cannot share a column; cast one of them");
        }
        return common == null ? DataType.VARCHAR : common;
    }

    /** Calcite would keep each row type of each query in a cache of the whole JVM, until memory ran short. */
    @Override
    protected RelDataType canonize(StructKind kind, List<String> names, List<RelDataType> types, boolean nullable) {
        List<RelDataTypeField> fields = new ArrayList<>(names.size());
        for (int i = 0; i < names.size(); i++) {
            fields.add(new RelDataTypeFieldImpl(names.get(i), i, types.get(i)));
        }
        return new RowType(kind, fields, nullable);
    }

    @Override
    public RelDataType leastRestrictive(List<RelDataType> types, SqlTypeMappingRule rule) {
        RelDataType first = types.get(0);
        if (!first.isStruct()) {
            return relType(types.stream().map(Types::dataType).reduce(DataType.NULL, Types::columnType));
        }
        if (types.stream().anyMatch(row -> row.getFieldCount() != first.getFieldCount())) {
            throw SqlState.INVALID_STATEMENT.error("the rows to be combined differ in their number of columns");
        }
        List<RelDataType> columns = IntStream.range(0, first.getFieldCount())
                .mapToObj(i -> leastRestrictive(
                        types.stream()
                                .map(row -> row.getFieldList().get(i).getType())
                                .toList(),
                        rule))
                .toList();
        return createStructType(columns, first.getFieldNames());
    }
}
