package org.stoadb.engine.csv;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.cast.TextFormat;
import org.stoadb.engine.memory.MemoryBudget;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.ResultStream;
import org.stoadb.engine.pipeline.Runs;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;

/** Writes bytes to a file and scans it. */
record Reads(Path folder, int threads, int batchRows, int morselBytes) {
    /** Values are given as text, or null. */
    record Table(List<String> names, List<DataType> types, List<List<String>> rows, String receipt) {}

    /** Infers the columns if none are given. */
    Table scan(byte[] content, Map<String, ?> options, Field... columns) {
        try (QueryContext context = Runs.context(threads, batchRows, new MemoryBudget(1L << 30))) {
            String path = Files.write(folder.resolve("data.csv"), content).toString();
            CsvScan scan = columns.length == 0
                    ? CsvScan.infer(path, CsvOptions.parse(options), context)
                    : CsvScan.into(path, CsvOptions.parse(options), List.of(columns), context);
            List<List<String>> rows = new ArrayList<>();
            try (ResultStream stream = new ResultStream(scan.start(context, morselBytes), context)) {
                for (Batch batch; (batch = stream.next()) != null; ) {
                    addRows(batch, scan.types(), rows);
                }
            }
            return new Table(
                    scan.names(),
                    scan.types(),
                    rows,
                    CsvScan.receipts(context).get().get(0));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void addRows(Batch batch, List<DataType> types, List<List<String>> rows) {
        for (int row = 0; row < batch.rowCount(); row++) {
            List<String> values = new ArrayList<>();
            for (int column = 0; column < types.size(); column++) {
                Object value = batch.column(column).value(row);
                values.add(
                        value == null
                                ? null
                                : TextFormat.of(types.get(column), ZoneOffset.UTC)
                                        .format(value));
            }
            rows.add(values);
        }
    }
}
