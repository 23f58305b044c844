package org.stoadb.engine.expression;

import static org.stoadb.type.DataType.BOOLEAN;

import java.util.List;
import org.stoadb.type.DataType;

/** A comparison of two operands that are held alike: in one form and, if they are numbers, at one scale. */
public record Comparison(Operator operator, Expression left, Expression right) implements Expression {
    /** All give NULL for a NULL operand, except DISTINCT and NOT_DISTINCT, which take NULL as a value. */
    public enum Operator {
        EQUAL("="),
        NOT_EQUAL("<>"),
        LESS("<"),
        LESS_OR_EQUAL("<="),
        GREATER(">"),
        GREATER_OR_EQUAL(">="),
        DISTINCT("IS DISTINCT FROM"),
        NOT_DISTINCT("IS NOT DISTINCT FROM");

        private final String symbol;

        Operator(String symbol) {
            this.symbol = symbol;
        }

        /** The operator that gives the same answer when the operands change sides. */
        public Operator reversed() {
            return switch (this) {
                case LESS -> GREATER;
                case LESS_OR_EQUAL -> GREATER_OR_EQUAL;
                case GREATER -> LESS;
                case GREATER_OR_EQUAL -> LESS_OR_EQUAL;
                default -> this;
            };
        }

        /** The operator that gives the opposite answer. */
        public Operator negated() {
            return switch (this) {
                case EQUAL -> NOT_EQUAL;
                case NOT_EQUAL -> EQUAL;
                case LESS -> GREATER_OR_EQUAL;
                case LESS_OR_EQUAL -> GREATER;
                case GREATER -> LESS_OR_EQUAL;
                case GREATER_OR_EQUAL -> LESS;
                case DISTINCT -> NOT_DISTINCT;
                case NOT_DISTINCT -> DISTINCT;
            };
        }
    }

    @Override
    public DataType type() {
        return BOOLEAN;
    }

    @Override
    public List<Expression> operands() {
        return List.of(left, right);
    }

    @Override
    public Expression withOperands(List<Expression> operands) {
        return new Comparison(operator, operands.get(0), operands.get(1));
    }

    @Override
    public String toString() {
        return "(" + left + " " + operator.symbol + " " + right + ")";
    }
}
