package org.stoadb.engine.csv;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Stage;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;

/**
 * The rows of a CSV file. Unlike other plans it rests on the file's content, so it is made anew for each run and must
 * not be cached. The context given when making it owns what it opens, and stays open until the run ends.
 */
public final class CsvScan implements Plan {
    /** A morsel becomes a row group when a table is loaded. */
    private static final int MORSEL_ROWS = 120_000;

    private static final int MIN_MORSEL_BYTES = 16 << 10;
    private static final int MAX_MORSEL_BYTES = 32 << 20;
    private static final int MORSELS_OF_MEMORY_PER_THREAD = 16;

    private final CsvFile file;
    private final List<CsvColumn> columns;
    private final List<String> remarks;

    /** The receipts of one run's scans. */
    private record Receipts(List<Receipt> all) {
        static List<Receipt> of(QueryContext context) {
            return context.state(Receipts.class, Receipts.class, () -> new Receipts(new CopyOnWriteArrayList<>()))
                    .all();
        }
    }

    CsvScan(CsvFile file, List<CsvColumn> columns, List<String> remarks) {
        this.file = file;
        this.columns = columns;
        this.remarks = remarks;
    }

    /** Finds the columns and their types from the whole file. */
    public static CsvScan infer(String path, CsvOptions options, QueryContext context) {
        CsvInput input = new CsvInput(path, options, context);
        if (options.columns.isEmpty()) {
            return InferredColumns.bind(input, options, context);
        }
        input.keepForRereading();
        List<Field> columns = options.columns.entrySet().stream()
                .map(column -> new Field(column.getKey(), column.getValue()))
                .toList();
        return new DeclaredColumns(input, options, columns, context).renaming();
    }

    /** Reads the file for a table, once. The scan has the table's columns that the file fills, in the table's order. */
    public static CsvScan into(String path, CsvOptions options, List<Field> table, QueryContext context) {
        return new DeclaredColumns(new CsvInput(path, options, context), options, table, context).matchingHeader();
    }

    /** What each scan of a run has read, guessed and left out, at the time of asking, which may follow the run. */
    public static Supplier<List<String>> receipts(QueryContext context) {
        List<Receipt> receipts = Receipts.of(context);
        return () -> receipts.stream().map(Receipt::text).toList();
    }

    public List<String> names() {
        return columns.stream().map(CsvColumn::name).toList();
    }

    @Override
    public List<DataType> types() {
        return columns.stream().map(column -> column.format().type()).toList();
    }

    /** A rough guess, for planning. */
    public long estimatedRowCount() {
        return Math.max(
                file.layout().sample().size(),
                file.input().storedBytes() / file.layout().rowBytes());
    }

    @Override
    public List<Plan> inputs() {
        return List.of();
    }

    @Override
    public String describe() {
        return "CsvScan " + file.input().name();
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        return start(context, morselBytes(context));
    }

    Pipeline start(QueryContext context, int morselBytes) {
        Receipt receipt = new Receipt(file, columns, remarks);
        Receipts.of(context).add(receipt);
        Morsels morsels = new Morsels(file.input(), file.layout(), morselBytes);
        List<DataType> types = types();
        return Pipeline.of(
                types,
                new Stage(
                        file.parallelism(context),
                        () -> new CsvCursor(types, morsels, this::newBatch, receipt, context)));
    }

    private RecordBatch newBatch(int rows) {
        return new RecordBatch(file, columns, columns.size(), rows);
    }

    /** A file of a few morsels is split so that the threads get equal shares. */
    private int morselBytes(QueryContext context) {
        int threads = context.threads();
        long affordable =
                Math.max(MIN_MORSEL_BYTES, context.memoryLimitBytes() / threads / MORSELS_OF_MEMORY_PER_THREAD);
        long usual = Math.min(
                Math.min(affordable, MAX_MORSEL_BYTES),
                (long) MORSEL_ROWS * file.layout().rowBytes());
        long size = file.input().storedBytes();
        if (size <= usual) {
            return (int) usual;
        }
        long rounds = (size - 1) / (usual * threads) + 1;
        return (int) Math.max(usual / 2, size / (rounds * threads) + 1);
    }
}
