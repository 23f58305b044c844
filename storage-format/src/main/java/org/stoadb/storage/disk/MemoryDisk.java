package org.stoadb.storage.disk;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.TreeMap;
import org.stoadb.error.SqlState;

/** The bytes of an in-memory database, off the heap, in pages that double in size so that a small one stays small. */
public final class MemoryDisk implements Disk {
    private static final int FIRST_PAGE_BYTES = 64 << 10;
    private static final int MAX_PAGE_BYTES = 32 << 20;

    private final TreeMap<Long, ByteBuffer> pagesByOffset = new TreeMap<>();
    private long capacity;
    private long length;

    private interface Copy {
        void between(ByteBuffer page, int pageOffset, int rangeOffset, int count);
    }

    @Override
    public String name() {
        return "the in-memory database";
    }

    @Override
    public int sectorBytes() {
        return Long.BYTES;
    }

    @Override
    public synchronized long length() {
        return length;
    }

    @Override
    public void read(long offset, byte[] target, int count) {
        forEachPage(offset, count, (page, at, done, part) -> page.get(at, target, done, part));
    }

    @Override
    public ByteBuffer view(long offset, int count) {
        Map.Entry<Long, ByteBuffer> first = pageAt(offset);
        int start = (int) (offset - first.getKey());
        if (count <= first.getValue().capacity() - start) {
            return first.getValue().slice(start, count);
        }
        ByteBuffer joined = allocate(count);
        forEachPage(offset, count, (page, at, done, part) -> joined.put(done, page, at, part));
        return joined;
    }

    @Override
    public void write(long offset, byte[] source, int from, int count) {
        extendTo(offset + count);
        forEachPage(offset, count, (page, at, done, part) -> page.put(at, source, from + done, part));
    }

    @Override
    public void sync() {}

    @Override
    public synchronized void truncate(long newLength) {
        length = newLength;
        Long firstUnused = pagesByOffset.ceilingKey(newLength);
        if (firstUnused != null) {
            pagesByOffset.tailMap(firstUnused).clear();
            capacity = firstUnused;
        }
    }

    @Override
    public synchronized void close() {
        pagesByOffset.clear();
    }

    private synchronized void extendTo(long end) {
        while (capacity < end) {
            int pageBytes = (int) Math.min(Math.max(capacity, FIRST_PAGE_BYTES), MAX_PAGE_BYTES);
            pagesByOffset.put(capacity, allocate(pageBytes));
            capacity += pageBytes;
        }
        length = Math.max(length, end);
    }

    private synchronized Map.Entry<Long, ByteBuffer> pageAt(long offset) {
        Map.Entry<Long, ByteBuffer> page = pagesByOffset.floorEntry(offset);
        if (page == null) {
            throw SqlState.CONNECTION_CLOSED.error(name() + " is closed");
        }
        return page;
    }

    private void forEachPage(long offset, int count, Copy copy) {
        for (int done = 0; done < count; ) {
            Map.Entry<Long, ByteBuffer> page = pageAt(offset + done);
            int at = (int) (offset + done - page.getKey());
            int part = Math.min(count - done, page.getValue().capacity() - at);
            copy.between(page.getValue(), at, done, part);
            done += part;
        }
    }

    private ByteBuffer allocate(int bytes) {
        try {
            return ByteBuffer.allocateDirect(bytes);
        } catch (OutOfMemoryError e) {
            throw SqlState.OUT_OF_MEMORY.error(
                    name() + " has used all direct memory; keep it in a file or raise -XX:MaxDirectMemorySize", e);
        }
    }
}
