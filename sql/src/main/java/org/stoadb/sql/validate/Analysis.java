package org.stoadb.sql.validate;

import java.util.List;
import org.apache.calcite.rel.RelNode;
import org.stoadb.type.DataType;

/**
 * A query as a relational tree.
 *
 * @param columns the tree's columns under the names that the user sees, which may repeat
 * @param parameterTypes the types that were given, with the inferred one in place of each NULL type
 */
public record Analysis(RelNode rel, List<DataType.Field> columns, List<DataType> parameterTypes) {}
