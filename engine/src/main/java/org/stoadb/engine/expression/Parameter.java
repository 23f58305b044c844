package org.stoadb.engine.expression;

import org.stoadb.type.DataType;

/** A statement's parameter, counted from 0. */
public record Parameter(int index, DataType type) implements Expression {
    @Override
    public String toString() {
        return "?" + (index + 1);
    }
}
