package org.stoadb.engine.expression.compile;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.cast.Casts;
import org.stoadb.engine.expression.And;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Case;
import org.stoadb.engine.expression.Cast;
import org.stoadb.engine.expression.Coalesce;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.IsNull;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.Not;
import org.stoadb.engine.expression.Or;
import org.stoadb.engine.expression.Parameter;
import org.stoadb.engine.expression.Selector;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.memory.MemoryBudget;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Settings;
import org.stoadb.engine.pipeline.Workers;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;

/** Chooses the evaluator or selector for each part of an expression. */
public final class ExpressionCompiler {
    static final Batch ONE_ROW = Batch.of(1);

    private final List<DataType> inputTypes;
    private final QueryContext context;
    private final boolean usesDictionaries;

    public ExpressionCompiler(List<DataType> inputTypes, QueryContext context) {
        this(inputTypes, context, context.settings().allows(Settings.FastPath.DICTIONARY_FUNCTIONS));
    }

    private ExpressionCompiler(List<DataType> inputTypes, QueryContext context, boolean usesDictionaries) {
        this.inputTypes = inputTypes;
        this.context = context;
        this.usesDictionaries = usesDictionaries;
    }

    /** A compiler for constants outside any run. */
    public static ExpressionCompiler forConstants(ZoneId zone) {
        Settings settings = new Settings(1, Batch.MAX_ROWS, Set.of(), zone);
        return new ExpressionCompiler(
                List.of(), new QueryContext(settings, Detached.WORKERS, Detached.BUDGET, List.of()));
    }

    /** What a context needs and a constant never uses. */
    private static final class Detached {
        static final Workers WORKERS = new Workers();
        static final MemoryBudget BUDGET = new MemoryBudget(Long.MAX_VALUE);
    }

    public Evaluator evaluator(Expression expression) {
        if (expression instanceof Column column) {
            int index = column.index();
            return batch -> batch.column(index);
        } else if (expression.isConstant()) {
            return new ConstantEvaluator(expression, this);
        }
        return runsOnDictionary(expression) ? dictionaryEvaluator(expression) : loweredEvaluator(lower(expression));
    }

    public Selector selector(Expression condition) {
        return selector(condition, true);
    }

    /** The boxed value of an expression that reads no columns. */
    public @Nullable Object valueOf(Expression expression) {
        Expression lowered = lower(expression);
        if (lowered instanceof Literal literal) {
            return literal.value();
        } else if (lowered instanceof Parameter parameter) {
            return context.parameter(parameter.index());
        } else if (lowered instanceof Call call && call.routine() instanceof RowRoutine && call.isConstant()) {
            return new FusedCall(call, this).constantValue();
        }
        return loweredEvaluator(lowered).evaluate(ONE_ROW).value(0);
    }

    Evaluator[] evaluators(List<Expression> expressions) {
        Evaluator[] evaluators = new Evaluator[expressions.size()];
        for (int i = 0; i < evaluators.length; i++) {
            evaluators[i] = evaluator(expressions.get(i));
        }
        return evaluators;
    }

    List<DataType> inputTypes() {
        return inputTypes;
    }

    QueryContext context() {
        return context;
    }

    Expression lower(Expression expression) {
        return Lowering.lower(expression, this);
    }

    /** Whether it does some work on one text column and on nothing else that varies. */
    boolean runsOnDictionary(Expression expression) {
        if (!usesDictionaries || isPlainRead(expression)) {
            return false;
        }
        BitSet columns = expression.columns();
        return columns.cardinality() == 1
                && inputTypes.get(columns.nextSetBit(0)).form() == Form.BYTES
                && expression.isDeterministic();
    }

    private static boolean isPlainRead(Expression expression) {
        if (expression instanceof Not || expression instanceof IsNull) {
            return isPlainRead(expression.operands().get(0));
        }
        return expression instanceof Column
                || (expression instanceof Cast cast && Casts.expand(cast) instanceof Column);
    }

    private Evaluator dictionaryEvaluator(Expression expression) {
        int index = expression.columns().nextSetBit(0);
        Evaluator direct = new ExpressionCompiler(List.of(inputTypes.get(index)), context, false)
                .evaluator(expression.replaceColumns(column -> new Column(0, column.type())));
        return new DictionaryEvaluator(index, direct, expression.type().form(), context);
    }

    private Evaluator loweredEvaluator(Expression lowered) {
        if (lowered instanceof Call call) {
            return call.routine() instanceof RowRoutine ? new FusedCall(call, this) : new BatchCall(call, this);
        } else if (lowered instanceof Case choice) {
            return new CaseEvaluator(choice, this);
        } else if (lowered instanceof Coalesce coalesce) {
            return new CoalesceEvaluator(coalesce, this);
        } else if (lowered instanceof And || lowered instanceof Or) {
            return new LogicEvaluator(lowered.operands(), lowered instanceof Or, this);
        }
        return evaluator(lowered);
    }

    /** Selects the rows in which the condition is TRUE, or those in which it is FALSE. */
    private Selector selector(Expression condition, boolean wanted) {
        if (condition instanceof Not not) {
            return selector(not.operand(), !wanted);
        } else if (condition.isConstant() || runsOnDictionary(condition)) {
            return new ValueSelector(evaluator(condition), wanted);
        }
        Expression lowered = lower(condition);
        if (lowered instanceof And || lowered instanceof Or) {
            List<Selector> tests = new ArrayList<>();
            for (Expression operand : lowered.operands()) {
                tests.add(selector(operand, wanted));
            }
            return (lowered instanceof And) == wanted ? new AllOf(tests, inputTypes) : new AnyOf(tests, inputTypes);
        } else if (lowered instanceof Call call && FusedCall.canSelect(call)) {
            return new FusedCall(wanted ? call : Lowering.negate(call), this);
        }
        return new ValueSelector(loweredEvaluator(lowered), wanted);
    }
}
