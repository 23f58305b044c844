package org.stoadb.sql.parse;

import org.apache.calcite.sql.SqlNode;

/**
 * One statement's tree, which analysis changes and so can use only once.
 *
 * @param source the whole text that was parsed, to which the tree's positions refer
 * @param text this statement's part of it
 */
public record ParsedStatement(SqlNode node, SqlText source, String text, int parameterCount) {}
