package org.stoadb.storage.encoding.text;

import java.nio.MappedByteBuffer;
import net.jpountz.lz4.LZ4Compressor;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;
import org.stoadb.error.SqlState;
import org.stoadb.storage.encoding.buffer.ByteReader;
import org.stoadb.storage.encoding.buffer.ByteWriter;
import org.stoadb.storage.encoding.integer.IntegerEncoder;
import org.stoadb.storage.encoding.integer.IntegerStream;
import org.stoadb.type.Bytes;

/** The bytes in LZ4 blocks of a fixed decoded size, for text with repeats much longer than a symbol. */
final class Lz4Text extends BytePayload {
    static final int TAG = 2;
    static final int BLOCK_BYTES = 1 << 15;

    private final MappedByteBuffer buffer;
    private final int byteCount;
    private final IntegerStream blockOffsets;
    private final int start;

    private byte[] compressed = {};
    private byte[] decoded = {};
    private int decodedBlock = -1;

    Lz4Text(ByteReader in) {
        buffer = in.buffer();
        byteCount = in.readInt();
        int blockCount = blockCount(byteCount);
        blockOffsets = IntegerStream.open(in, blockCount + 1);
        start = in.skip((int) blockOffsets.get(blockCount));
    }

    static void write(TextValues values, ByteWriter out) {
        Bytes plain = values.joined(values.byteCount());
        ByteWriter blocks = new ByteWriter();
        long[] offsets = new long[blockCount(plain.length()) + 1];
        for (int block = 0; block < offsets.length - 1; block++) {
            int from = block * BLOCK_BYTES;
            compress(plain.slice(from, from + Math.min(BLOCK_BYTES, plain.length() - from)), blocks);
            offsets[block + 1] = blocks.size();
        }
        out.putByte(TAG).putInt(plain.length());
        IntegerEncoder.write(offsets, offsets.length, out);
        out.putBytes(blocks.toBytes().array(), 0, blocks.size());
    }

    /** Appends one block. */
    static void compress(Bytes plain, ByteWriter out) {
        LZ4Compressor compressor = LZ4Factory.safeInstance().fastCompressor();
        int room = compressor.maxCompressedLength(plain.length());
        int size =
                compressor.compress(plain.array(), plain.start(), plain.length(), out.reserve(room), out.size(), room);
        out.setSize(out.size() + size);
    }

    @Override
    void copy(int offset, int length, byte[] out, int at) {
        for (int done = 0; done < length; ) {
            int within = (offset + done) % BLOCK_BYTES;
            int part = Math.min(length - done, BLOCK_BYTES - within);
            System.arraycopy(decode((offset + done) / BLOCK_BYTES), within, out, at + done, part);
            done += part;
        }
    }

    private byte[] decode(int block) {
        if (block != decodedBlock) {
            int from = (int) blockOffsets.get(block);
            int length = (int) blockOffsets.get(block + 1) - from;
            compressed = compressed.length < length ? new byte[length + length / 4] : compressed;
            decoded = decoded.length == 0 ? new byte[Math.min(BLOCK_BYTES, byteCount)] : decoded;
            buffer.get(start + from, compressed, 0, length);
            try {
                LZ4Factory.safeInstance().safeDecompressor().decompress(compressed, 0, length, decoded, 0);
            } catch (LZ4Exception e) {
                throw SqlState.CORRUPT.error("LZ4 block " + block + " of a column chunk is damaged", e);
            }
            decodedBlock = block;
        }
        return decoded;
    }

    private static int blockCount(int byteCount) {
        return (int) (((long) byteCount + BLOCK_BYTES - 1) / BLOCK_BYTES);
    }
}
