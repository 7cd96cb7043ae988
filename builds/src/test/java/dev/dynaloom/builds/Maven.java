package dev.dynaloom.builds;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.shared.invoker.DefaultInvocationRequest;
import org.apache.maven.shared.invoker.DefaultInvoker;
import org.apache.maven.shared.invoker.InvocationRequest;
import org.apache.maven.shared.invoker.InvocationResult;
import org.apache.maven.shared.invoker.MavenInvocationException;

/** A Maven installation, the JDK it runs on, and the local repository that it uses. */
record Maven(Path home, Path jdk, Path repository, String jvmOptions) {
  static final Maven CURRENT =
      new Maven(
          Path.of(System.getProperty("builds.mavenHome")),
          Path.of(System.getProperty("java.home")),
          Checkout.REPOSITORY,
          "");

  /** Lets a build copy what the outer build has downloaded, and download only the rest. */
  private static final String SETTINGS =
      """
      <settings>
        <profiles>
          <profile>
            <id>outer</id>
            <repositories><repository>%1$s</repository></repositories>
            <pluginRepositories><pluginRepository>%1$s</pluginRepository></pluginRepositories>
          </profile>
        </profiles>
        <activeProfiles><activeProfile>outer</activeProfile></activeProfiles>
      </settings>
      """
          .formatted(
              "<id>outer</id><url>"
                  + Path.of(System.getProperty("builds.outerRepository")).toUri()
                  + "</url><releases><checksumPolicy>ignore</checksumPolicy></releases>");

  Maven withRepository(Path other) {
    return new Maven(home, jdk, other, jvmOptions);
  }

  Maven inTurkish() {
    return new Maven(
        home,
        jdk,
        repository,
        "-Duser.language=tr -Duser.country=TR -Duser.timezone=Europe/Istanbul");
  }

  Outcome run(Path folder, String... arguments) throws IOException, MavenInvocationException {
    StringWriter output = new StringWriter();
    // Given as global settings, so that the user's own, with their mirrors, still apply.
    Path settings = Files.writeString(Checkout.REPOSITORY.resolveSibling("settings.xml"), SETTINGS);
    InvocationRequest request =
        new DefaultInvocationRequest()
            .setMavenHome(home.toFile())
            .setJavaHome(jdk.toFile())
            .setLocalRepositoryDirectory(Files.createDirectories(repository).toFile())
            .setGlobalSettingsFile(settings.toFile())
            .setBaseDirectory(folder.toFile())
            .setMavenOpts("-XX:TieredStopAtLevel=1 -XX:+UseSerialGC " + jvmOptions)
            .setBatchMode(true)
            .setNoTransferProgress(true)
            .addArgs(List.of(arguments))
            .setOutputHandler(line -> output.append(line + "\n"))
            .setErrorHandler(line -> output.append(line + "\n"));
    request.setTimeoutInSeconds(600);
    LocalEngine.ENVIRONMENT.forEach(request::addShellEnvironment);
    InvocationResult result = new DefaultInvoker().execute(request);
    if (result.getExecutionException() != null) {
      throw new IOException(output.toString(), result.getExecutionException());
    }
    return new Outcome(result.getExitCode(), output.toString());
  }
}
