package org.stoadb.storage.encoding.buffer;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdException;
import java.nio.ByteBuffer;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.type.Bytes;

/** Zstandard frames, each after its two sizes. The native library is loaded by the first call. */
public final class Zstandard {
    private static final int LEVEL = 6;

    private Zstandard() {}

    public static void compress(Bytes plain, ByteWriter out) {
        int length = plain.length();
        int sizeAt = out.putInt(length).size();
        int start = out.putInt(0).size();
        try {
            long room = Zstd.compressBound(length);
            int size = (int) Zstd.compressByteArray(
                    out.reserve(room), start, (int) room, plain.array(), plain.start(), length, LEVEL);
            out.setInt(sizeAt, size);
            out.setSize(start + size);
        } catch (LinkageError e) {
            throw unavailable(e);
        }
    }

    /** Returns what the frame at a reader's position holds, in one of the {@link DirectBuffers}. */
    public static ByteBuffer decompress(ByteReader in) {
        int length = in.readInt();
        int size = in.readInt();
        int start = in.skip(size);
        ByteBuffer plain = DirectBuffers.take(length);
        try {
            Zstd.decompressDirectByteBuffer(plain, 0, length, in.buffer(), start, size);
        } catch (ZstdException e) {
            throw SqlState.CORRUPT.error("the Zstandard frame of a column chunk is damaged", e);
        } catch (LinkageError e) {
            throw unavailable(e);
        }
        return plain;
    }

    private static StoaException unavailable(LinkageError cause) {
        return SqlState.NOT_SUPPORTED.error(
                "Zstandard's native library cannot be loaded (" + cause.getMessage()
                        + "); allow native access and a writable temporary folder, or use the default compression",
                cause);
    }
}
