<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dynaloom</groupId>
    <artifactId>dynaloom-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>dynaloom-benchmarks</artifactId>
  <name>Dynaloom benchmarks</name>
  <description>Dynaloom beside the Enhanced Client and the bare SDK.</description>

  <properties>
    <module.name>dev.dynaloom.benchmarks</module.name>
    <benchmarks>all</benchmarks>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.dynaloom</groupId>
      <artifactId>dynaloom-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.dynaloom</groupId>
      <artifactId>dynaloom-processor</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.dynaloom</groupId>
      <artifactId>dynaloom-test-support</artifactId>
    </dependency>
    <dependency>
      <groupId>software.amazon.awssdk</groupId>
      <artifactId>dynamodb-enhanced</artifactId>
    </dependency>
    <dependency>
      <groupId>software.amazon.awssdk</groupId>
      <artifactId>url-connection-client</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.dynaloom</groupId>
        <artifactId>dynaloom-maven-plugin</artifactId>
        <version>${project.version}</version>
        <executions>
          <execution>
            <!-- Spelled out so that `mvn clean` works before this reactor has built the plugin. -->
            <phase>generate-sources</phase>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>benchmarks</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <executions>
              <execution>
                <phase>compile</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <arguments>
                    <argument>-Xms1g</argument>
                    <argument>-XX:+UseSerialGC</argument>
                    <!-- For the profile: whole stacks, and samples that name the right method. -->
                    <argument>-XX:FlightRecorderOptions:stackdepth=256</argument>
                    <argument>-XX:+UnlockDiagnosticVMOptions</argument>
                    <argument>-XX:+DebugNonSafepoints</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>dev.dynaloom.benchmarks.Benchmarks</argument>
                    <argument>${benchmarks}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
