package org.stoadb.engine.function.general;

import static org.stoadb.type.DataType.BIGINT;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.routine.BatchRoutine;
import org.stoadb.engine.function.Definition;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.Doubles;
import org.stoadb.type.Hashing;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Int128Vector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** Digests, and a quick hash of any values. */
public final class Hashes {
    private Hashes() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Hashes", Hashes.class);
        digest(section.define("md5(value)", "The MD5 digest in hexadecimal."), "MD5")
                .example("left(md5('abc'), 8)", "90015098");
        digest(section.define("sha1(value)", "The SHA-1 digest in hexadecimal."), "SHA-1")
                .example("left(sha1('abc'), 8)", "a9993e36");
        digest(section.define("sha256(value)", "The SHA-256 digest in hexadecimal."), "SHA-256")
                .example("left(sha256('abc'), 8)", "ba7816bf");
        digest(section.define("sha512(value)", "The SHA-512 digest in hexadecimal."), "SHA-512")
                .example("left(sha512('abc'), 8)", "ddaf35a1");
        section.define("crc32(value)", "The CRC-32 checksum.")
                .total("VARCHAR -> BIGINT", "crc32")
                .total("VARBINARY -> BIGINT", "crc32")
                .example("crc32('abc')", "891568578");
        section.define(
                        "hash(value, ...)",
                        "A quick hash that is never negative or NULL. It is not DuckDB's, and is not for security.")
                .binder("ANY, ANY... -> BIGINT", "bindHash")
                .example("hash('a') = hash('a')", "true");
    }

    private static Definition digest(Definition definition, String algorithm) {
        return definition
                .total("VARCHAR -> VARCHAR", "digest", algorithm)
                .total("VARBINARY -> VARCHAR", "digest", algorithm);
    }

    public static Bytes digest(Bytes value, String algorithm) {
        try {
            MessageDigest digest = MessageDigest.getInstance(algorithm);
            digest.update(value.array(), value.start(), value.length());
            return Bytes.of(HexFormat.of().formatHex(digest.digest()));
        } catch (NoSuchAlgorithmException e) {
            throw SqlState.NOT_SUPPORTED.error("this JVM has no " + algorithm, e);
        }
    }

    public static long crc32(Bytes value) {
        CRC32 checksum = new CRC32();
        checksum.update(value.array(), value.start(), value.length());
        return checksum.getValue();
    }

    public static Expression bindHash(Invocation call) {
        return call.call(new RowHash(), BIGINT);
    }

    private record RowHash() implements BatchRoutine {
        private static final long OF_NULL = 0x5851F42D4C957F2DL;

        @Override
        public Kernel open(QueryContext context) {
            return (arguments, rowCount, result) -> {
                long[] hashes = ((LongVector) result).values();
                Arrays.fill(hashes, 0, rowCount, 1);
                for (Vector argument : arguments) {
                    for (int row = 0; row < rowCount; row++) {
                        hashes[row] = Hashing.combine(hashes[row], bits(argument, row)) >>> 1;
                    }
                }
            };
        }

        @Override
        public boolean mayFail() {
            return false;
        }

        private static long bits(Vector vector, int row) {
            if (vector.isNull(row)) {
                return OF_NULL;
            } else if (vector instanceof LongVector longs) {
                return longs.values()[row];
            } else if (vector instanceof DoubleVector doubles) {
                return Doubles.orderKey(doubles.values()[row]);
            } else if (vector instanceof Int128Vector wide) {
                return Hashing.combine(wide.high(row), wide.lows()[row]);
            }
            return ((BytesVector) vector).get(row).hash();
        }
    }
}
