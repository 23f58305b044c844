package org.stoadb.storage.file;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stores a long list of blocks in pages, so that a change to one entry rewrites one page. */
public final class PagedList {
    private static final int PAGE_ENTRIES = 64;

    private PagedList() {}

    /** Writes a list, reusing all that it shares with an earlier version. */
    public static Block write(List<Block> entries, @Nullable Block earlier, BlockWriter writer) {
        List<Block> earlierPages = earlier == null ? List.of() : earlier.children();
        List<Block> pages = new ArrayList<>();
        for (int from = 0; from < entries.size(); from += PAGE_ENTRIES) {
            Block earlierPage = pages.size() < earlierPages.size() ? earlierPages.get(pages.size()) : null;
            List<Block> page = entries.subList(from, Math.min(from + PAGE_ENTRIES, entries.size()));
            pages.add(parentOf(page, earlierPage, writer));
        }
        return parentOf(pages, earlier, writer);
    }

    public static List<Block> read(Block list) {
        List<Block> entries = new ArrayList<>();
        for (Block page : list.children()) {
            entries.addAll(page.children());
        }
        return entries;
    }

    /** A block of nothing but children: the earlier one if it has just those. */
    public static Block parentOf(List<Block> children, @Nullable Block earlier, BlockWriter writer) {
        return earlier != null && earlier.children().equals(children)
                ? earlier
                : writer.write(children, new PayloadWriter());
    }
}
