package org.stoadb.sql;

import java.util.List;
import org.stoadb.engine.expression.Literal;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;

/** A parsed statement that can run many times. It is planned when first run, and again when its tables change. */
public final class Prepared {
    /**
     * What a statement takes and gives.
     *
     * @param parameterTypes the NULL type where the statement does not tell
     */
    public record Description(List<DataType> parameterTypes, List<Field> columns) {}

    private final Session session;
    private final Template template;

    Prepared(Session session, Template template) {
        this.session = session;
        this.template = template;
    }

    public int parameterCount() {
        return template.parameterCount();
    }

    /** Whether its text asks for rows. Those that {@link Returning} asks for do not count. */
    public boolean returnsRows() {
        return template.statement().returnsRows();
    }

    /** Plans the statement without running it, given each parameter's type, or the NULL type where that is unknown. */
    public Description describe(List<DataType> parameterTypes) {
        checkCount(parameterTypes);
        Template.Binding binding = session.describe(template, parameterTypes);
        return new Description(binding.parameterTypes(), binding.command().columns());
    }

    /** {@link org.stoadb.engine.cast.JavaValues#literal} makes a parameter of a Java object. */
    public Result execute(List<Literal> parameters, Cancellation cancellation) {
        return executeBatch(List.of(parameters), cancellation);
    }

    /** Runs once for each list of parameters, as one statement: if any run fails, none has changed anything. */
    public Result executeBatch(List<List<Literal>> parameterRows, Cancellation cancellation) {
        parameterRows.forEach(this::checkCount);
        return session.run(template, parameterRows, cancellation);
    }

    private void checkCount(List<?> parameters) {
        if (parameters.size() != parameterCount()) {
            throw SqlState.WRONG_PARAMETER_COUNT.error("the statement has " + parameterCount() + " parameters, but "
                    + parameters.size() + " values were given");
        }
    }
}
