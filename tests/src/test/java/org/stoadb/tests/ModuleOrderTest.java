package org.stoadb.tests;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Each module depends only on those listed before it, and keeps clear of what is not its business. */
class ModuleOrderTest {
    private static final Path ROOT = Path.of("..");
    private static final List<Part> MODULES = new ArrayList<>();

    /** A module, with the packages and the imports of its main code. */
    private record Part(
            String folder, String artifact, Set<String> dependencies, Set<String> packages, Set<String> imports) {}

    @BeforeAll
    static void readModules() throws IOException {
        for (String folder : find("<module>(.+?)</module>", Files.readString(ROOT.resolve("pom.xml")))) {
            String pom = Files.readString(ROOT.resolve(folder).resolve("pom.xml"));
            List<String> artifacts = find("<artifactId>(stoa-(?!parent).+?)</artifactId>", pom);
            String code = mainCode(folder);
            MODULES.add(new Part(
                    folder,
                    artifacts.get(0),
                    Set.copyOf(artifacts.subList(1, artifacts.size())),
                    Set.copyOf(find("(?m)^package ([\\w.]+);", code)),
                    Set.copyOf(find("(?m)^import (?:static )?([a-z0-9.]+)\\.[A-Z]", code))));
        }
    }

    @Test
    void modulesUseOnlyThoseBeforeThem() {
        Set<String> artifacts = new HashSet<>();
        for (int i = 0; i < MODULES.size(); i++) {
            Part module = MODULES.get(i);
            Set<String> laterPackages = MODULES.stream()
                    .skip(i + 1L)
                    .flatMap(later -> later.packages().stream())
                    .collect(toSet());
            assertThat(module.dependencies()).as(module.folder()).allMatch(artifacts::contains);
            assertThat(module.imports()).as(module.folder()).noneMatch(laterPackages::contains);
            assertThat(module.packages()).as(module.folder()).noneMatch(laterPackages::contains);
            artifacts.add(module.artifact());
        }
    }

    @Test
    void onlySqlKnowsCalcite() {
        assertThat(modulesImporting("org\\.apache\\.calcite(?!\\.avatica).*")).containsExactly("sql");
    }

    @Test
    void storageAndEngineKnowNothingOfJdbc() {
        assertThat(modulesImporting("javax?\\.sql")).contains("jdbc-driver").doesNotContain("storage-format", "engine");
    }

    @Test
    void onlyBenchmarksAndTestsKnowOtherDatabases() throws IOException {
        Pattern peer = Pattern.compile("org\\.(duckdb|sqlite|xerial|h2)\\b|com\\.h2database|jdbc:(duckdb|sqlite|h2)");
        for (Part module : MODULES) {
            if (!module.folder().equals("tools/bench")) {
                String pom = Files.readString(ROOT.resolve(module.folder()).resolve("pom.xml"));
                assertThat(find("(?s)<dependency>(.*?)</dependency>", pom))
                        .filteredOn(peer.asPredicate())
                        .allMatch(dependency -> dependency.contains("<scope>test</scope>"));
                assertThat(peer.matcher(mainCode(module.folder())).find())
                        .as(module.folder())
                        .isFalse();
            }
        }
    }

    private static List<String> modulesImporting(String packagePattern) {
        return MODULES.stream()
                .filter(module -> module.imports().stream().anyMatch(name -> name.matches(packagePattern)))
                .map(Part::folder)
                .toList();
    }

    private static String mainCode(String folder) throws IOException {
        Path sources = ROOT.resolve(folder).resolve("src/main/java");
        StringBuilder code = new StringBuilder();
        try (Stream<Path> files = Files.exists(sources) ? Files.walk(sources) : Stream.empty()) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                code.append(Files.readString(file));
            }
        }
        return code.toString();
    }

    private static List<String> find(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
