package org.stoadb.engine.nested;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.SelectedBatch;
import org.stoadb.engine.batch.SideBySide;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.pipeline.Cursor;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Operator;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;
import org.stoadb.vector.Vector;

/**
 * Each input row once for each element of its longest list, with a column more for each list. Shorter lists are padded
 * with NULL, and a NULL list counts as empty.
 */
public record Unnest(Plan input, List<Expression> lists) implements Plan {
    /** The type of the column that a value of this type gives. */
    public static DataType elementType(DataType type) {
        return elementType("unnest", type);
    }

    /** @param reader what takes the list, for the error if it is none */
    public static DataType elementType(String reader, DataType type) {
        if (type.kind() != TypeKind.LIST && type.kind() != TypeKind.NULL) {
            throw SqlState.TYPE_MISMATCH.error(reader + " takes a list, not " + type);
        }
        return type.kind() == TypeKind.NULL ? type : type.fieldType(0);
    }

    @Override
    public List<DataType> types() {
        return Stream.concat(input.types().stream(), elementTypes()).toList();
    }

    @Override
    public List<Plan> inputs() {
        return List.of(input);
    }

    @Override
    public String describe() {
        return "Unnest " + lists;
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        int width = input.types().size();
        return context.start(input, hints.forInput(column -> column < width ? column : -1))
                .through(types(), cursor -> new Expander(cursor, this, context));
    }

    private Stream<DataType> elementTypes() {
        return lists.stream().map(list -> elementType(list.type()));
    }

    private static final class Expander extends Operator {
        private final int width;
        private final List<Evaluator> lists;
        private final Elements elements;
        private final SelectedBatch repeated;
        private @Nullable Batch source;

        Expander(Cursor input, Unnest plan, QueryContext context) {
            super(input);
            List<DataType> types = plan.input().types();
            width = types.size();
            lists = plan.lists().stream()
                    .map(list -> Evaluator.of(list, types, context))
                    .toList();
            elements = new Elements(
                    context.settings().batchRows(), plan.elementTypes().toArray(DataType[]::new));
            repeated = new SelectedBatch(types);
        }

        @Override
        public int claim() {
            source = null;
            return super.claim();
        }

        @Override
        public @Nullable Batch next() {
            while (true) {
                int count = source == null ? 0 : elements.next();
                if (source != null && count > 0) {
                    return new SideBySide(
                            repeated.show(source, elements.rows(), count), width, Batch.of(count, elements.values()));
                }
                Batch batch = input.next();
                source = batch;
                if (batch == null) {
                    return null;
                }
                elements.start(
                        batch.rowCount(),
                        lists.stream().map(list -> list.evaluate(batch)).toArray(Vector[]::new));
            }
        }
    }
}
