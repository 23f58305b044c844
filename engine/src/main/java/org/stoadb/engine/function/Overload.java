package org.stoadb.engine.function;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Stability;
import org.stoadb.engine.expression.routine.RowRoutine;

/** One signature of a function, and the method behind it. */
final class Overload {
    enum Kind {
        TOTAL,
        PARTIAL,
        UNSTABLE,
        BINDER
    }

    private final Definition definition;
    private final Kind kind;
    private final String signatureText;
    private final String method;
    private final Object[] constants;
    private volatile @Nullable Signature signature;

    Overload(Definition definition, Kind kind, String signatureText, String method, Object[] constants) {
        this.definition = definition;
        this.kind = kind;
        this.signatureText = signatureText;
        this.method = method;
        this.constants = constants;
    }

    Signature signature() {
        Signature parsed = signature;
        if (parsed == null) {
            parsed = Signature.parse(signatureText);
            signature = parsed;
        }
        return parsed;
    }

    Expression bind(List<Expression> arguments) {
        List<Expression> operands = signature().convert(arguments);
        if (kind == Kind.BINDER) {
            List<Object> binderArguments = new ArrayList<>(List.of(constants));
            binderArguments.add(0, new Invocation(definition.name(), operands));
            return (Expression) requireNonNull(
                    RowRoutine.invoke(RowRoutine.find(definition.owner(), method), binderArguments.toArray()));
        }
        RowRoutine routine = RowRoutine.of(definition.owner(), method, constants);
        if (kind != Kind.TOTAL) {
            routine =
                    kind == Kind.PARTIAL ? routine.failing() : routine.failing().withStability(Stability.VOLATILE);
        }
        return new Call(definition.name(), routine, operands, signature().resultType());
    }
}
