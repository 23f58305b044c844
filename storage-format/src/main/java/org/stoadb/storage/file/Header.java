package org.stoadb.storage.file;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.storage.disk.Disk;

/**
 * The record of a commit, kept in two slots at the start of the file.
 *
 * @param root null until the first commit
 * @param blocksSynced whether the commit's blocks were durable before this header was written
 * @param writable false if the file has features that this release can read but not keep up
 */
record Header(long commit, @Nullable Block root, boolean blocksSynced, boolean writable) {
    static final Header INITIAL = new Header(0, null, true, true);
    static final int SLOT_BYTES = 4096;
    static final int FIRST_BLOCK_OFFSET = 2 * SLOT_BYTES;

    private static final byte[] MAGIC = "STOA\r\n\u001a\n".getBytes(US_ASCII);
    private static final int FORMAT_VERSION = 1;
    private static final int BYTES = 68;
    private static final int CHECKSUM_OFFSET = BYTES - Integer.BYTES;
    private static final int BLOCKS_SYNCED = 1;

    /** Commits alternate between the slots, so that writing one never endangers the commit before it. */
    int ownSlot() {
        return (int) (commit & 1);
    }

    /** What the two slots hold: at least one header, or nothing in a new file. Null stands for a torn or damaged one. */
    record Slots(@Nullable Header first, @Nullable Header second) {
        static Slots read(Disk disk) throws IOException {
            Slots slots = new Slots(Header.read(disk, 0), Header.read(disk, 1));
            if (slots.first != null || slots.second != null || isUnwritten(disk)) {
                return slots;
            } else if (!hasMagic(readSlot(disk, 0)) && !hasMagic(readSlot(disk, 1))) {
                throw SqlState.CANNOT_OPEN.error(
                        disk.name() + " is not a Stoa database; to load a data file, import it into one");
            }
            // A peer may have been writing the very first header.
            slots = new Slots(Header.read(disk, 0), Header.read(disk, 1));
            if (slots.first == null && slots.second == null) {
                throw SqlState.CORRUPT.error(
                        disk.name()
                                + " is damaged: wrong checksums in the headers at offsets 0 and 4096; restore it from a backup");
            }
            return slots;
        }

        boolean areAlike() {
            return first != null && second != null && first.commit == second.commit;
        }

        Header newer() {
            return pick(first != null && second != null && first.commit > second.commit);
        }

        Header older() {
            return pick(first != null && second != null && first.commit < second.commit);
        }

        private Header pick(boolean prefersFirst) {
            Header picked = prefersFirst || second == null ? first : second;
            return picked != null ? picked : INITIAL;
        }
    }

    static void erase(Disk disk, int slot) throws IOException {
        disk.write((long) slot * SLOT_BYTES, new byte[BYTES], 0, BYTES);
    }

    void write(Disk disk, int slot) throws IOException {
        disk.write((long) slot * SLOT_BYTES, toBytes(), 0, BYTES);
    }

    private byte[] toBytes() {
        byte[] array = new byte[BYTES];
        ByteBuffer bytes = ByteBuffer.wrap(array).order(LITTLE_ENDIAN);
        bytes.put(MAGIC).putInt(FORMAT_VERSION).putInt(0).putInt(0);
        bytes.putInt(blocksSynced ? BLOCKS_SYNCED : 0).putLong(commit);
        if (root != null) {
            bytes.put(root.pointer());
        }
        bytes.putInt(CHECKSUM_OFFSET, Block.checksum(array, 0, CHECKSUM_OFFSET));
        return array;
    }

    /** The header in a slot, or null if it is torn or damaged. */
    static @Nullable Header read(Disk disk, int slot) throws IOException {
        byte[] array = readSlot(disk, slot);
        ByteBuffer bytes = ByteBuffer.wrap(array).order(LITTLE_ENDIAN).position(MAGIC.length);
        if (!hasMagic(array) || bytes.getInt(CHECKSUM_OFFSET) != Block.checksum(array, 0, CHECKSUM_OFFSET)) {
            return null;
        }
        int version = bytes.getInt();
        int featuresToRead = bytes.getInt();
        if (version != FORMAT_VERSION || featuresToRead != 0) {
            throw SqlState.CANNOT_OPEN.error(disk.name() + " is of a newer format (version " + version + ", features 0x"
                    + Integer.toHexString(featuresToRead) + "); upgrade Stoa to open it");
        }
        int featuresToWrite = bytes.getInt();
        boolean blocksSynced = (bytes.getInt() & BLOCKS_SYNCED) != 0;
        long commit = bytes.getLong();
        return new Header(commit, commit == 0 ? null : new Block(disk, bytes), blocksSynced, featuresToWrite == 0);
    }

    /** Whether the file is empty, or holds only what a crash left of its first header. */
    static boolean isUnwritten(Disk disk) throws IOException {
        long length = disk.length();
        if (length != 0 && length != BYTES) {
            return false;
        }
        byte[] found = readSlot(disk, 0);
        byte[] intended = INITIAL.toBytes();
        for (int i = 0; i < BYTES; i++) {
            if (found[i] != 0 && found[i] != intended[i]) {
                return false;
            }
        }
        return true;
    }

    private static boolean hasMagic(byte[] slot) {
        return Arrays.equals(slot, 0, MAGIC.length, MAGIC, 0, MAGIC.length);
    }

    private static byte[] readSlot(Disk disk, int slot) throws IOException {
        long offset = (long) slot * SLOT_BYTES;
        byte[] bytes = new byte[BYTES];
        long available = Math.min(BYTES, disk.length() - offset);
        if (available > 0) {
            disk.read(offset, bytes, (int) available);
        }
        return bytes;
    }
}
