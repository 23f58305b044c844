package org.stoadb.engine.function.text;

import static java.util.Objects.requireNonNull;
import static org.stoadb.type.DataType.VARCHAR;

import java.time.ZoneId;
import java.util.List;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.routine.BatchRoutine;
import org.stoadb.engine.expression.routine.Nulls;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.engine.value.Utf8;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Vector;

/** Fills templates with values. */
public final class Formatting {
    private Formatting() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Text", Formatting.class);
        section.define(
                        "printf(template, value, ...)",
                        "Fills a C template. It has the conversions `d i s c f e g x o b`, flags, width and precision; the flag `,` groups thousands.")
                .binder("VARCHAR, ANY... -> VARCHAR", "bind")
                .example("printf('%03d: %.2f', 7, 1.5)", "007: 1.50");
        section.define(
                        "format(template, value, ...)",
                        "Fills a template with places such as `{}`, `{1}` and `{:>8.2f}`.")
                .binder("VARCHAR, ANY... -> VARCHAR", "bind")
                .example("format('{} has {:,}', 'x', 1000)", "x has 1,000");
    }

    public static Expression bind(Invocation call) {
        List<DataType> types = call.arguments().stream().map(Expression::type).toList();
        return call.call(new Filling(call.name().equals("printf"), types), VARCHAR);
    }

    private record Filling(boolean printf, List<DataType> types) implements BatchRoutine {
        @Override
        public Kernel open(QueryContext context) {
            return new Filler(this, context.settings().timeZone());
        }
    }

    private static final class Filler implements BatchRoutine.Kernel {
        private final Filling filling;
        private final ZoneId zone;
        private final TextBuilder out = new TextBuilder();
        private Bytes source = Bytes.EMPTY;
        private Template template = Template.ofPrintf("");

        Filler(Filling filling, ZoneId zone) {
            this.filling = filling;
            this.zone = zone;
        }

        @Override
        public void apply(Vector[] arguments, int rowCount, Vector result) {
            for (Vector argument : arguments) {
                Nulls.add(argument, result, rowCount);
            }
            for (int row = 0; row < rowCount; row++) {
                if (!result.isNull(row)) {
                    use(((BytesVector) arguments[0]).get(row), arguments.length - 1);
                    ((BytesVector) result).set(row, fill(arguments, row));
                }
            }
        }

        private void use(Bytes text, int valueCount) {
            if (text.equals(source)) {
                return;
            }
            template = filling.printf ? Template.ofPrintf(text.toString()) : Template.ofBraces(text.toString());
            if (template.places().stream().anyMatch(place -> place.argument() < 0 || place.argument() >= valueCount)) {
                throw SqlState.INVALID_ARGUMENT.error(
                        "the template " + Utf8.quote(text) + " needs more than " + valueCount + " values");
            }
            source = text.copy();
        }

        private Bytes fill(Vector[] arguments, int row) {
            out.clear().append(template.texts().get(0));
            for (int i = 0; i < template.places().size(); i++) {
                Placeholder place = template.places().get(i);
                int index = place.argument() + 1;
                place.append(requireNonNull(arguments[index].value(row)), filling.types.get(index), zone, out);
                out.append(template.texts().get(i + 1));
            }
            return out.toBytes();
        }
    }
}
