package org.stoadb.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs the shell on the model-written cases in the JSON files, in which {@code {dir}} is an empty folder. */
class CasesTest {
    /** The text of a file, with {@code middle} repeated between {@code text} and {@code end}. */
    record Content(String text, String middle, int times, String end, String encoding) {
        byte[] bytes() {
            String whole = middle == null ? text : text + middle.repeat(times) + end;
            return whole.getBytes(Charset.forName(Objects.requireNonNullElse(encoding, "UTF-8")));
        }
    }

    /** Standard error must hold the words of {@code error}, if the run is to fail, or else those of {@code notice}. */
    record Case(
            String name,
            String why,
            Map<String, Content> files,
            List<String> args,
            String stdin,
            String expect,
            List<String> error,
            List<String> notice) {}

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> shell() throws IOException {
        return tests("shell.json");
    }

    @TestFactory
    Stream<DynamicTest> imports() throws IOException {
        return tests("import.json");
    }

    private Stream<DynamicTest> tests(String resource) throws IOException {
        try (InputStream json = getClass().getResourceAsStream("/" + resource)) {
            List<Case> cases = new ObjectMapper().readValue(json, new TypeReference<>() {});
            return cases.stream().map(one -> dynamicTest(one.name(), () -> check(one)));
        }
    }

    private void check(Case one) throws IOException {
        Path own = Files.createDirectory(folder.resolve(one.name()));
        if (one.files() != null) {
            for (Map.Entry<String, Content> file : one.files().entrySet()) {
                Files.write(own.resolve(file.getKey()), file.getValue().bytes());
            }
        }
        ShellRun run = ShellRun.of(
                Objects.toString(one.stdin(), "").replace("{dir}", own.toString()),
                one.args().stream()
                        .map(argument -> argument.replace("{dir}", own.toString()))
                        .toArray(String[]::new));

        assertThat(run.status()).as("%s: %s", one.name(), run.errors()).isEqualTo(one.error() == null ? 0 : 1);
        if (one.expect() != null) {
            assertThat(run.out()).as("%s: %s", one.name(), one.why()).isEqualTo(one.expect());
        }
        Stream.of(one.error(), one.notice())
                .filter(Objects::nonNull)
                .forEach(words -> assertThat(run.errors()).as(one.name()).contains(words));
    }
}
