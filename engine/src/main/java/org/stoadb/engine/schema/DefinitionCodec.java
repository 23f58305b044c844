package org.stoadb.engine.schema;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.storage.file.PayloadReader;
import org.stoadb.storage.file.PayloadWriter;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** Definitions as they are stored; {@code docs/file-format.md} lists the fields. */
public final class DefinitionCodec {
    private static final int PRIMARY_KEY = 1;
    private static final int UNIQUE = 2;
    private static final int CHECK = 3;
    private static final int FOREIGN_KEY = 4;
    private static final List<Constraint.OnDelete> ON_DELETE = List.of(Constraint.OnDelete.values());

    private DefinitionCodec() {}

    public static void write(TableDefinition table, PayloadWriter out) {
        write(table.name(), out);
        out.putList(table.columns(), column -> write(column, out));
        out.putList(table.constraints(), constraint -> write(constraint, out));
        out.putList(table.indexes(), index -> {
            out.putText(index.name());
            out.putList(index.columns(), out::putText);
            out.putFlag(index.unique());
        });
        out.putOptional(table.comment(), out::putText);
    }

    public static TableDefinition readTable(PayloadReader in) {
        return new TableDefinition(
                readName(in),
                in.getList(() -> readColumn(in)),
                in.getList(() -> readConstraint(in)),
                in.getList(() -> new IndexDefinition(in.getText(), in.getList(in::getText), in.getFlag())),
                readOptionalText(in));
    }

    public static void write(ViewDefinition view, PayloadWriter out) {
        write(view.name(), out);
        out.putText(view.sql());
        out.putList(view.columnNames(), out::putText);
        out.putList(view.dependencies(), name -> write(name, out));
        out.putOptional(view.comment(), out::putText);
    }

    public static ViewDefinition readView(PayloadReader in) {
        return new ViewDefinition(
                readName(in),
                in.getText(),
                in.getList(in::getText),
                in.getList(() -> readName(in)),
                readOptionalText(in));
    }

    private static void write(TableName name, PayloadWriter out) {
        out.putText(name.schema());
        out.putText(name.name());
    }

    private static TableName readName(PayloadReader in) {
        return new TableName(in.getText(), in.getText());
    }

    private static void write(ColumnDefinition column, PayloadWriter out) {
        out.putText(column.name());
        write(column.type(), out);
        out.putFlag(column.nullable());
        out.putOptional(column.defaultSql(), out::putText);
        out.putOptional(column.identity(), identity -> {
            out.putFlag(identity.always());
            out.putLong(identity.start());
            out.putLong(identity.increment());
        });
        out.putOptional(column.comment(), out::putText);
    }

    private static ColumnDefinition readColumn(PayloadReader in) {
        return new ColumnDefinition(
                in.getText(),
                readType(in),
                in.getFlag(),
                readOptionalText(in),
                in.getOptional(() -> new ColumnDefinition.Identity(in.getFlag(), in.getLong(), in.getLong())),
                readOptionalText(in));
    }

    private static void write(DataType type, PayloadWriter out) {
        out.putText(type.kind().name());
        out.putInt(type.precision());
        out.putInt(type.scale());
        out.putList(type.fields(), field -> {
            out.putText(field.name());
            write(field.type(), out);
        });
    }

    private static DataType readType(PayloadReader in) {
        return new DataType(
                TypeKind.valueOf(in.getText()),
                in.getInt(),
                in.getInt(),
                in.getList(() -> new DataType.Field(in.getText(), readType(in))));
    }

    private static void write(Constraint constraint, PayloadWriter out) {
        out.putText(constraint.name());
        out.putList(constraint.columns(), out::putText);
        if (constraint instanceof Constraint.Key key) {
            out.putByte(key.primary() ? PRIMARY_KEY : UNIQUE);
        } else if (constraint instanceof Constraint.Check check) {
            out.putByte(CHECK);
            out.putText(check.sql());
        } else if (constraint instanceof Constraint.ForeignKey foreignKey) {
            out.putByte(FOREIGN_KEY);
            write(foreignKey.parent(), out);
            out.putList(foreignKey.parentColumns(), out::putText);
            out.putByte(ON_DELETE.indexOf(foreignKey.onDelete()));
        }
    }

    private static Constraint readConstraint(PayloadReader in) {
        String name = in.getText();
        List<String> columns = in.getList(in::getText);
        int kind = in.getByte();
        return switch (kind) {
            case CHECK -> new Constraint.Check(name, columns, in.getText());
            case FOREIGN_KEY ->
                new Constraint.ForeignKey(
                        name, columns, readName(in), in.getList(in::getText), ON_DELETE.get(in.getByte()));
            default -> new Constraint.Key(name, columns, kind == PRIMARY_KEY);
        };
    }

    private static @Nullable String readOptionalText(PayloadReader in) {
        return in.getOptional(in::getText);
    }
}
