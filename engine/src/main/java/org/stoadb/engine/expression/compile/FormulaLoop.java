package org.stoadb.engine.expression.compile;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.Selection;
import org.stoadb.engine.expression.loop.Loop;
import org.stoadb.engine.expression.loop.Loops;
import org.stoadb.engine.expression.loop.Term;
import org.stoadb.engine.expression.routine.Nulls;
import org.stoadb.jit.Outline;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Int128Vector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** Runs a formula over batches, either for its values or to select the rows for which it is true. */
final class FormulaLoop {
    private final Formula formula;
    private final @Nullable Object[] inputs;
    private final Vector[] operands;
    private @Nullable Loop plainLoop;
    private @Nullable Loop skippingLoop;

    FormulaLoop(Formula formula) {
        this.formula = formula;
        this.inputs = formula.newInputs();
        this.operands = new Vector[formula.vectorInputs().size()];
    }

    /** Evaluates the operands. Returns false if the formula is narrow and one of them is not. */
    boolean load(Batch batch) {
        for (int i = 0; i < operands.length; i++) {
            Formula.VectorInput operand = formula.vectorInputs().get(i);
            Vector vector = operand.evaluator().evaluate(batch);
            boolean asArray = operand.input().type().isArray();
            if (asArray && vector instanceof Int128Vector decimals && decimals.highs() != null) {
                return false;
            }
            operands[i] = vector;
            inputs[operand.input().slot()] = asArray ? valuesOf(vector) : vector;
        }
        return !formula.hasWideConstant();
    }

    void evaluate(Vector result, int rowCount) {
        boolean[] nulls = resetWithOperandNulls(result, rowCount);
        if (formula.alwaysNull()) {
            return;
        }
        boolean primitive = formula.term().type().isPrimitive();
        run(primitive ? valuesOf(result) : result, formula.mustSkipNulls() ? nulls : null, rowCount);
    }

    /** The scratch vector holds the operands' NULLs meanwhile. */
    int select(int[] rows, Vector scratch, int rowCount) {
        if (formula.alwaysNull()) {
            return 0;
        }
        boolean[] nulls = anyOperandHasNulls() ? resetWithOperandNulls(scratch, rowCount) : null;
        if (nulls == null || formula.mustSkipNulls()) {
            return run(rows, nulls, rowCount);
        }
        return Selection.dropNulls(scratch, rows, run(rows, null, rowCount));
    }

    private int run(Object result, boolean @Nullable [] skipped, int rowCount) {
        inputs[inputs.length - 1] = result;
        if (skipped == null) {
            plainLoop = plainLoop != null ? plainLoop : Outline.get(() -> Loops.of(body(result), false));
            return plainLoop.run(inputs, null, rowCount);
        }
        skippingLoop = skippingLoop != null ? skippingLoop : Outline.get(() -> Loops.of(body(result), true));
        return skippingLoop.run(inputs, skipped, rowCount);
    }

    private Term body(Object result) {
        Term value = formula.term();
        Term target = formula.resultInput(result.getClass());
        if (result instanceof int[]) {
            return Formula.cell("select", value, target, Term.ROW, Term.TOTAL);
        }
        String writer = switch (value.type().getSimpleName()) {
            case "long" -> "writeLong";
            case "double" -> "writeDouble";
            case "Int128" -> "writeInt128";
            case "Bytes" -> "writeBytes";
            default -> "writeBoxed";
        };
        return Formula.cell(writer, value, target, Term.ROW);
    }

    private boolean anyOperandHasNulls() {
        for (Vector operand : operands) {
            if (operand.nulls() != null) {
                return true;
            }
        }
        return false;
    }

    private boolean @Nullable [] resetWithOperandNulls(Vector result, int rowCount) {
        result.reset(rowCount);
        if (formula.alwaysNull()) {
            Nulls.fill(result, rowCount);
        }
        for (Vector operand : operands) {
            Nulls.add(operand, result, rowCount);
        }
        return result.nulls();
    }

    private static Object valuesOf(Vector vector) {
        if (vector instanceof DoubleVector doubles) {
            return doubles.values();
        }
        return vector instanceof LongVector longs ? longs.values() : ((Int128Vector) vector).lows();
    }
}
