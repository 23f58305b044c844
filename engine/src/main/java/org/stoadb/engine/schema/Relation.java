package org.stoadb.engine.schema;

/** A table or a view. They share one set of names. */
public interface Relation {
    TableName name();
}
