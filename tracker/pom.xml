<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dynaloom</groupId>
    <artifactId>dynaloom-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>dynaloom-tracker</artifactId>
  <name>Dynaloom issue tracker</name>
  <description>A multi-tenant issue tracker, as a Spring Boot service.</description>

  <properties>
    <module.name>dev.dynaloom.tracker</module.name>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <!-- Spring binds path variables by the names of parameters. -->
    <maven.compiler.parameters>true</maven.compiler.parameters>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.springframework.boot</groupId>
        <artifactId>spring-boot-dependencies</artifactId>
        <version>4.2.0</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>dev.dynaloom</groupId>
      <artifactId>dynaloom-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-webmvc</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-validation</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.dynaloom</groupId>
      <artifactId>dynaloom-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- LiveChangesTest compiles later releases with the processor, and runs the command line. -->
    <dependency>
      <groupId>dev.dynaloom</groupId>
      <artifactId>dynaloom-processor</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.dynaloom</groupId>
      <artifactId>dynaloom-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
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
    <!-- Runs the service on a local engine: mvn -q -pl tracker -am test-compile -Dserve=8080 -->
    <profile>
      <id>serve</id>
      <activation>
        <property>
          <name>serve</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <classpathScope>test</classpathScope>
                  <arguments>
                    <argument>-XX:TieredStopAtLevel=1</argument>
                    <argument>-XX:+UseSerialGC</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>dev.dynaloom.tracker.LocalTracker</argument>
                    <argument>${serve}</argument>
                  </arguments>
                  <environmentVariables>
                    <AWS_EC2_METADATA_DISABLED>true</AWS_EC2_METADATA_DISABLED>
                  </environmentVariables>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
