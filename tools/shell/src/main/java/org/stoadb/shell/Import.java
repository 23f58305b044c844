package org.stoadb.shell;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;

/** The .import command, whose {@code --name value} pairs are the options of COPY. */
final class Import {
    private static final String OTHER_FORMATS = "(?i).*\\.(json|jsonl|ndjson|xml|xlsx?|parquet|arrow|zip|zst)(\\.gz)?";

    private final Shell shell;
    private final Arguments words;
    private final Map<String, Object> options = new LinkedHashMap<>();
    private final List<String> nullSpellings = new ArrayList<>();
    private final Map<String, DataType> types = new LinkedHashMap<>();
    private boolean saidCsv;

    Import(Shell shell, Arguments words) {
        this.shell = shell;
        this.words = words;
        options.put("nullstr", nullSpellings);
        options.put("types", types);
    }

    void run() {
        List<String> operands = new ArrayList<>();
        while (words.hasNext()) {
            String word = words.next();
            if (word.matches("--?[a-zA-Z].*")) {
                readOption(word.replaceFirst("--?", "").replace('-', '_'));
            } else {
                operands.add(word);
            }
        }
        if (operands.size() != 2) {
            throw words.misuse();
        }
        String file = operands.get(0);
        if (!saidCsv && file.matches(OTHER_FORMATS)) {
            throw SqlState.NOT_SUPPORTED.error(".import reads CSV, which " + file + " seems not to be; --csv insists");
        } else if (!saidCsv) {
            shell.style()
                    .chosenSeparator()
                    .filter(separator -> separator.length() == 1)
                    .ifPresent(separator -> options.putIfAbsent("delim", separator));
        }
        Path path = Path.of(file.equals("-") ? "/dev/stdin" : file);
        shell.show(() -> shell.session().importFile(path, operands.get(1), options));
    }

    private void readOption(String name) {
        switch (name) {
            case "csv" -> saidCsv = true;
            case "replace", "header", "all_varchar", "trim", "skip_empty_rows" -> options.put(name, true);
            case "no_header", "no_trim", "no_default_nulls" -> options.put(name.substring("no_".length()), false);
            case "nullstr" -> nullSpellings.add(words.next());
            case "type" -> types.put(words.next(), shell.session().typeNamed(words.next()));
            default -> options.put(name, words.next());
        }
    }
}
