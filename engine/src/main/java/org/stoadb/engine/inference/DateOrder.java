package org.stoadb.engine.inference;

/** How to read a date such as 03/04/2024. */
enum DateOrder {
    DAY_FIRST,
    MONTH_FIRST
}
