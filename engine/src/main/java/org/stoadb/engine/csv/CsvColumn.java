package org.stoadb.engine.csv;

import org.stoadb.engine.inference.ColumnFormat;

/** A column of a scan, and the field of each record that it is read from. */
record CsvColumn(String name, int field, ColumnFormat format) {}
