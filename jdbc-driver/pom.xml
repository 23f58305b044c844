<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.stoadb</groupId>
    <artifactId>stoa-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>stoa-jdbc</artifactId>
  <description>The embedded JDBC driver</description>

  <dependencies>
    <dependency>
      <groupId>org.stoadb</groupId>
      <artifactId>stoa-sql</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/stoa-jdbc-all.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <minimizeJar>true</minimizeJar>
              <artifactSet>
                <!-- Annotations, which nothing reads at run time. -->
                <excludes>
                  <exclude>com.google.errorprone:*</exclude>
                  <exclude>com.google.j2objc:*</exclude>
                  <exclude>org.apiguardian:*</exclude>
                  <exclude>org.checkerframework:*</exclude>
                  <exclude>org.jspecify:*</exclude>
                </excludes>
              </artifactSet>
              <filters>
                <!-- These find their classes by name, which minimizing cannot see. -->
                <filter>
                  <artifact>*:lz4-java</artifact>
                  <includes>
                    <include>**</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>org.codehaus.janino:*</artifact>
                  <includes>
                    <include>**</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>org.stoadb:*</artifact>
                  <includes>
                    <include>**</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/maven/**</exclude>
                    <exclude>META-INF/proguard/**</exclude>
                    <exclude>META-INF/versions/**</exclude>
                    <exclude>META-INF/*.SF</exclude>
                    <exclude>META-INF/*.RSA</exclude>
                    <exclude>META-INF/*.DSA</exclude>
                  </excludes>
                </filter>
                <!-- Calcite's and Avatica's own drivers must not register themselves in the host. -->
                <filter>
                  <artifact>org.apache.calcite*:*</artifact>
                  <excludes>
                    <exclude>META-INF/services/java.sql.Driver</exclude>
                    <exclude>codegen/**</exclude>
                    <exclude>*.proto</exclude>
                  </excludes>
                </filter>
              </filters>
              <!-- All but zstd-jni, whose native code knows its classes by name. -->
              <relocations>
                <relocation>
                  <pattern>org.apache.</pattern>
                  <shadedPattern>org.stoadb.shaded.org.apache.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.google.</pattern>
                  <shadedPattern>org.stoadb.shaded.com.google.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.jayway.</pattern>
                  <shadedPattern>org.stoadb.shaded.com.jayway.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.fasterxml.</pattern>
                  <shadedPattern>org.stoadb.shaded.com.fasterxml.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>it.unimi.</pattern>
                  <shadedPattern>org.stoadb.shaded.it.unimi.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>net.jpountz.</pattern>
                  <shadedPattern>org.stoadb.shaded.net.jpountz.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.codehaus.</pattern>
                  <shadedPattern>org.stoadb.shaded.org.codehaus.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.joou.</pattern>
                  <shadedPattern>org.stoadb.shaded.org.joou.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.locationtech.</pattern>
                  <shadedPattern>org.stoadb.shaded.org.locationtech.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.slf4j.</pattern>
                  <shadedPattern>org.stoadb.shaded.org.slf4j.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.dynatrace.</pattern>
                  <shadedPattern>org.stoadb.shaded.com.dynatrace.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>ch.randelshofer.</pattern>
                  <shadedPattern>org.stoadb.shaded.ch.randelshofer.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>net.minidev.</pattern>
                  <shadedPattern>org.stoadb.shaded.net.minidev.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.objectweb.</pattern>
                  <shadedPattern>org.stoadb.shaded.org.objectweb.</shadedPattern>
                </relocation>
              </relocations>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE.txt</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ApacheNoticeResourceTransformer"/>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
