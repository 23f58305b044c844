package org.stoadb.tests.logic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.stoadb.tests.logic.LogicRecord.Expectation;

/** Reads SQL logic files, whose format docs/testing.md gives. */
final class LogicFile {
    private static final Pattern SKIP = Pattern.compile("skipif (\\S+)");
    private static final Pattern COUNT = Pattern.compile("statement count (\\d+)");
    private static final Pattern ERROR = Pattern.compile("statement error (\\w{5})(?: (.*))?");
    private static final String RESULT_MARK = "----";

    private LogicFile() {}

    static List<LogicRecord> parse(List<String> lines) {
        List<LogicRecord> records = new ArrayList<>();
        Set<String> skippedIn = new HashSet<>();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index).strip();
            Matcher skip = SKIP.matcher(line);
            if (skip.matches()) {
                skippedIn.add(skip.group(1));
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                List<String> body = lines.subList(index + 1, lines.size()).stream()
                        .takeWhile(text -> !text.isBlank())
                        .toList();
                records.add(parseRecord(index + 1, line, body, Set.copyOf(skippedIn)));
                skippedIn.clear();
                index += body.size();
            }
        }
        return records;
    }

    private static LogicRecord parseRecord(int line, String header, List<String> body, Set<String> skippedIn) {
        int mark = body.indexOf(RESULT_MARK);
        boolean isQuery = header.equals("query") || header.equals("query rowsort");
        if (body.isEmpty() || isQuery != (mark > 0)) {
            throw new IllegalArgumentException(
                    "line " + line + ": a record needs SQL, and then " + RESULT_MARK + " if and only if it is a query");
        }
        Expectation expectation = isQuery
                ? new LogicRecord.Gives(body.subList(mark + 1, body.size()), header.endsWith("rowsort"))
                : statementExpectation(line, header);
        return new LogicRecord(line, String.join("\n", isQuery ? body.subList(0, mark) : body), expectation, skippedIn);
    }

    private static Expectation statementExpectation(int line, String header) {
        Matcher count = COUNT.matcher(header);
        Matcher error = ERROR.matcher(header);
        if (header.equals("statement ok")) {
            return new LogicRecord.Succeeds();
        } else if (count.matches()) {
            return new LogicRecord.Changes(Long.parseLong(count.group(1)));
        } else if (error.matches()) {
            return new LogicRecord.Fails(error.group(1), error.group(2) == null ? "" : error.group(2));
        }
        throw new IllegalArgumentException("line " + line + ": \"" + header + "\" starts no known kind of record");
    }
}
