package org.stoadb.storage.file;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.stoadb.storage.disk.Disk;
import org.stoadb.storage.disk.MemoryDisk;
import org.stoadb.storage.share.Peers;

class DatabaseFileTest {
    private static final int VERSION = 8;
    private static final int FEATURES_TO_READ = 12;
    private static final int FEATURES_TO_WRITE = 16;

    private final Disk disk = new MemoryDisk();

    @BeforeEach
    void commitOneLeaf() {
        try (BlockWriter writer = open().tryStartWriting()) {
            PayloadWriter leaf = new PayloadWriter();
            leaf.putText("leaf");
            writer.commit(PagedList.write(List.of(writer.write(leaf)), null, writer));
        }
    }

    private DatabaseFile open() {
        return new DatabaseFile(disk, Peers.NONE);
    }

    private void setInBothHeaders(int field, int value) throws IOException {
        for (int offset : List.of(0, 4096)) {
            byte[] header = new byte[68];
            disk.read(offset, header, header.length);
            ByteBuffer bytes = ByteBuffer.wrap(header).order(LITTLE_ENDIAN).putInt(field, value);
            bytes.putInt(64, Block.checksum(header, 0, 64));
            disk.write(offset, header, 0, header.length);
        }
    }

    @Test
    void aNewerVersionIsRefused() throws IOException {
        setInBothHeaders(VERSION, 2);
        assertThatThrownBy(open()::pinLatest).hasMessageContaining("newer format (version 2");
    }

    @Test
    void anUnknownFeatureThatReadersNeedIsRefused() throws IOException {
        setInBothHeaders(FEATURES_TO_READ, 4);
        assertThatThrownBy(open()::pinLatest).hasMessageContaining("features 0x4");
    }

    @Test
    void anUnknownFeatureThatWritersNeedLeavesTheFileReadable() throws IOException {
        setInBothHeaders(FEATURES_TO_WRITE, 1);
        DatabaseFile file = open();
        assertThat(PagedList.read(file.pinLatest().root()).get(0).read().getText())
                .isEqualTo("leaf");
        assertThatThrownBy(file::tryStartWriting).hasMessageContaining("upgrade Stoa to change it");
    }
}
