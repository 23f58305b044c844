package org.stoadb.engine.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.stoadb.storage.disk.Disk;

/** A disk that fails on demand, and shows what a power loss could leave of it. */
final class FaultyDisk implements Disk {
    private static final int SECTOR_BYTES = 512;

    private byte[] content;
    private byte[] durable;
    private final List<Write> unsynced = new ArrayList<>();
    private int changes;
    private int syncs;
    private boolean failNextSync;
    private boolean failsReads;
    private long capacity = Long.MAX_VALUE;
    private long writtenBytes;
    private int firstFailure = Integer.MAX_VALUE;
    private int lastFailure = Integer.MAX_VALUE;

    /** Without bytes, it cuts the file at the offset. */
    private record Write(int offset, byte[] bytes) {}

    FaultyDisk(byte[] image) {
        content = image.clone();
        durable = image.clone();
    }

    /** Fails every write, sync and truncation from the given one on. */
    FaultyDisk crashingAt(int change) {
        firstFailure = change;
        return this;
    }

    /** Fails one call of any kind, reads included. */
    FaultyDisk failingOnceAt(int call) {
        failsReads = true;
        lastFailure = call;
        return crashingAt(call);
    }

    /** Fails writes past an offset, as a full disk does. */
    synchronized void limitTo(long bytes) {
        capacity = bytes;
    }

    synchronized void failNextSync() {
        failNextSync = true;
    }

    synchronized boolean hasFailed() {
        return changes > firstFailure;
    }

    synchronized int syncs() {
        return syncs;
    }

    synchronized long writtenBytes() {
        return writtenBytes;
    }

    /** What is left when the process dies and the machine does not. */
    synchronized byte[] image() {
        return content.clone();
    }

    /** What is left after a power loss: unsynced writes are reordered, and each is kept, dropped or torn. */
    synchronized byte[] imageAfterPowerLoss(Random random) {
        byte[] image = durable.clone();
        List<Write> writes = new ArrayList<>(unsynced);
        Collections.shuffle(writes, random);
        double survival = random.nextBoolean() ? 0.9 : 0.5;
        for (Write write : writes) {
            if (random.nextDouble() < survival) {
                image = apply(write, image);
            } else if (write.bytes() != null && random.nextBoolean()) {
                image = apply(write, image);
                tear(write, image, random);
            }
        }
        return image;
    }

    /** Scrambles one whole sector of the write. A file's very first write can only come up short. */
    private void tear(Write write, byte[] image, Random random) {
        int at = write.offset() + random.nextInt(Math.max(1, write.bytes().length));
        if (durable.length == 0) {
            Arrays.fill(image, at, image.length, (byte) 0);
            return;
        }
        int sector = at & -SECTOR_BYTES;
        for (int i = sector; i < Math.min(sector + SECTOR_BYTES, image.length); i++) {
            image[i] = (byte) random.nextInt();
        }
    }

    private static byte[] apply(Write write, byte[] image) {
        if (write.bytes() == null) {
            return Arrays.copyOf(image, write.offset());
        }
        int end = write.offset() + write.bytes().length;
        byte[] result = end > image.length ? Arrays.copyOf(image, end) : image;
        System.arraycopy(write.bytes(), 0, result, write.offset(), write.bytes().length);
        return result;
    }

    private void countRead() throws IOException {
        if (failsReads) {
            countChange();
        }
    }

    private void countChange() throws IOException {
        int change = changes++;
        if (change >= firstFailure && change <= lastFailure) {
            throw new IOException("simulated fault");
        }
    }

    @Override
    public String name() {
        return "the test disk";
    }

    @Override
    public int sectorBytes() {
        return SECTOR_BYTES;
    }

    @Override
    public synchronized long length() throws IOException {
        countRead();
        return content.length;
    }

    @Override
    public synchronized void read(long offset, byte[] target, int count) throws IOException {
        countRead();
        System.arraycopy(content, (int) offset, target, 0, count);
    }

    @Override
    public synchronized ByteBuffer view(long offset, int count) throws IOException {
        countRead();
        return ByteBuffer.allocateDirect(count).put(0, content, (int) offset, count);
    }

    @Override
    public synchronized void write(long offset, byte[] source, int from, int count) throws IOException {
        countChange();
        if (offset + count > capacity) {
            throw new IOException("No space left on device");
        }
        Write write = new Write((int) offset, Arrays.copyOfRange(source, from, from + count));
        unsynced.add(write);
        content = apply(write, content);
        writtenBytes += count;
    }

    @Override
    public synchronized void sync() throws IOException {
        if (failNextSync) {
            failNextSync = false;
            // As Linux does, it goes on showing the writes that it will now never make.
            unsynced.clear();
            throw new IOException("simulated fault");
        }
        countChange();
        syncs++;
        unsynced.forEach(write -> durable = apply(write, durable));
        unsynced.clear();
    }

    @Override
    public synchronized void truncate(long length) throws IOException {
        countChange();
        Write cut = new Write((int) length, null);
        unsynced.add(cut);
        content = apply(cut, content);
    }

    @Override
    public void close() {}
}
