package org.stoadb.tests.generator.grammar;

/** Something that a statement can reach, such as the join "FULL" or the function "lpad". */
public record Feature(String subject, String name) {}
