package org.stoadb.storage.disk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiskTest {
    private static void assertRoundTrip(Disk disk, long offset, int count) throws IOException {
        byte[] written = new byte[count];
        new Random(offset).nextBytes(written);
        disk.write(offset, written, 0, count);

        byte[] read = new byte[count];
        disk.read(offset, read, count);
        assertThat(read).isEqualTo(written);
        ByteBuffer view = disk.view(offset, count);
        assertThat(view.isDirect()).isTrue();
        assertThat(view).isEqualTo(ByteBuffer.wrap(written));
    }

    @Test
    void memoryJoinsRangesThatCrossPages() throws IOException {
        try (Disk disk = new MemoryDisk()) {
            for (long offset = 0; offset < 2_000_000; offset += 90_001) {
                assertRoundTrip(disk, offset, 90_001);
            }
        }
    }

    @Test
    void aSparseFileIsViewedAcrossEachGigabyteAsItGrows(@TempDir Path folder) throws IOException {
        Path path = folder.resolve("large");
        FileDisk.create(path);
        try (FileDisk disk = new FileDisk(path, true)) {
            for (long gigabytes = 1; gigabytes <= 5; gigabytes++) {
                assertRoundTrip(disk, (gigabytes << 30) - 500, 1000);
                assertRoundTrip(disk, (gigabytes << 30) + 1000, 1000);
            }
        }
    }
}
