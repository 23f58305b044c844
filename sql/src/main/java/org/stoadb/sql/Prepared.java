package org.stoadb.sql;

import java.util.List;

/** A parsed statement that can run many times. */
public final class Prepared {
    Prepared() {}

    public Result execute(List<?> parameters) {
        return new Result();
    }
}
