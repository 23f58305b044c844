package org.stoadb.engine.csv;

import java.util.List;

/**
 * Where the table lies in a file.
 *
 * @param width the fields of each record
 * @param header the cells that name the columns, or none
 * @param dataStart how many bytes come before the first record
 * @param firstLine the line of the first record, counted from 1
 * @param sample the first records, without blank ones
 * @param rowBytes the mean length of those
 * @param remarks what the receipt says about all this
 */
record Layout(
        Dialect dialect,
        int width,
        List<String> header,
        int dataStart,
        long firstLine,
        List<List<String>> sample,
        int rowBytes,
        List<String> remarks) {
    Layout withWidth(int fields) {
        return new Layout(dialect, fields, header, dataStart, firstLine, sample, rowBytes, remarks);
    }
}
