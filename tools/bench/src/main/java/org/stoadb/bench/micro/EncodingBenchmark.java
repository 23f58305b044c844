package org.stoadb.bench.micro;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static org.stoadb.bench.micro.SampleColumn.BATCH_ROWS;
import static org.stoadb.bench.micro.SampleColumn.ROWS;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.stoadb.storage.encoding.ChunkEncoder;
import org.stoadb.storage.encoding.ChunkReader;
import org.stoadb.storage.encoding.ColumnEncoding;
import org.stoadb.storage.encoding.Compression;
import org.stoadb.storage.encoding.EncodedChunk;
import org.stoadb.storage.statistics.ChunkStatistics;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.ValueSet;
import org.stoadb.vector.Vector;

/** The nanoseconds that a row takes to encode, read, gather and select. Each pass opens its reader, as a scan does. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 200, timeUnit = MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = MILLISECONDS)
public class EncodingBenchmark {
    /** Gathers and selections keep one row in this many. */
    private static final int SPARSENESS = 8;

    /** A column of any form. */
    @State(Scope.Thread)
    public static class AnyColumn {
        @Param
        public SampleColumn column = SampleColumn.DATES;

        private final ChunkEncoder encoder = new ChunkEncoder();
        private final ColumnEncoding encoding = new ColumnEncoding(Compression.DEFAULT, null);
        private final int[][] gatheredRows = new int[ROWS / BATCH_ROWS][];
        private Vector values = new LongVector();
        private Vector target = new LongVector();
        private ByteBuffer chunk = ByteBuffer.allocate(0);

        @Setup
        public void prepare() {
            values = column.generate();
            target = Vector.of(values.form());
            chunk = column.chunk();
            SplittableRandom random = new SplittableRandom(2);
            Arrays.setAll(
                    gatheredRows,
                    batch -> random.ints(BATCH_ROWS / SPARSENESS, batch * BATCH_ROWS, (batch + 1) * BATCH_ROWS)
                            .sorted()
                            .toArray());
            System.out.printf("%.1f bits a row; ", 8.0 * chunk.remaining() / ROWS);
        }
    }

    /** A column of longs, and two filters on it. */
    @State(Scope.Thread)
    public static class FilteredColumn {
        @Param({"DATES", "FOREIGN_KEYS", "SORTED_KEYS"})
        public SampleColumn column = SampleColumn.DATES;

        private final int[] rows = new int[BATCH_ROWS];
        private ByteBuffer chunk = ByteBuffer.allocate(0);
        private ValueSet range = ValueSet.EMPTY;
        private ValueSet bitmap = ValueSet.EMPTY;

        @Setup
        public void prepare() {
            chunk = column.chunk();
            ChunkStatistics statistics = ChunkStatistics.of(column.generate(), ROWS);
            long min = statistics.minLong();
            long span = statistics.maxLong() - min;
            range = ValueSet.between(min + span / 2, min + span / 2 + span / SPARSENESS);
            long[] keys = new SplittableRandom(2)
                    .longs(span / SPARSENESS, min, min + span)
                    .sorted()
                    .toArray();
            bitmap = ValueSet.of(keys, keys.length);
        }

        private int select(ValueSet set) {
            ChunkReader reader = ChunkReader.open(chunk, null);
            int selected = 0;
            for (int row = 0; row < ROWS; row += BATCH_ROWS) {
                selected += reader.select(row, BATCH_ROWS, set, rows, 0);
            }
            return selected;
        }
    }

    /** Statistics included; a symbol table is trained once and reused. */
    @Benchmark
    @OperationsPerInvocation(ROWS)
    public EncodedChunk encode(AnyColumn state) {
        return state.encoder.encode(state.values, ROWS, state.encoding);
    }

    /** For each chunk, not each row. */
    @Benchmark
    public ChunkReader open(AnyColumn state) {
        return ChunkReader.open(state.chunk, null);
    }

    @Benchmark
    @OperationsPerInvocation(ROWS)
    public void read(AnyColumn state) {
        ChunkReader reader = open(state);
        for (int row = 0; row < ROWS; row += BATCH_ROWS) {
            reader.read(row, BATCH_ROWS, state.target);
        }
    }

    @Benchmark
    @OperationsPerInvocation(ROWS / SPARSENESS)
    public void gather(AnyColumn state) {
        ChunkReader reader = open(state);
        for (int[] rows : state.gatheredRows) {
            reader.gather(rows, rows.length, state.target);
        }
    }

    @Benchmark
    @OperationsPerInvocation(ROWS)
    public int selectRange(FilteredColumn state) {
        return state.select(state.range);
    }

    @Benchmark
    @OperationsPerInvocation(ROWS)
    public int selectBitmap(FilteredColumn state) {
        return state.select(state.bitmap);
    }
}
