package org.stoadb.engine.schema;

import java.util.List;

/** What CREATE INDEX declared. A unique index is enforced as a key; any other is only recorded. */
public record IndexDefinition(String name, List<String> columns, boolean unique) {}
