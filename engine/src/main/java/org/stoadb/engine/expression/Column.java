package org.stoadb.engine.expression;

import org.stoadb.type.DataType;

/** A column of the input. */
public record Column(int index, DataType type) implements Expression {
    @Override
    public String toString() {
        return "#" + index;
    }
}
