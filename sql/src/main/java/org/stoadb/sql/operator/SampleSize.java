package org.stoadb.sql.operator;

import org.apache.calcite.sql.SqlSampleSpec;

/** A sample of a fixed number of rows. */
public final class SampleSize extends SqlSampleSpec {
    private final long rows;

    public SampleSize(long rows) {
        this.rows = rows;
    }

    public long rows() {
        return rows;
    }
}
