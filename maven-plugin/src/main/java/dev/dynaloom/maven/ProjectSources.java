package dev.dynaloom.maven;

import dev.dynaloom.tools.internal.build.BuildFailure;
import dev.dynaloom.tools.internal.build.BuildProblem;
import dev.dynaloom.tools.internal.workflow.Sources;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.DefaultDependencyResolutionRequest;
import org.apache.maven.project.DependencyResolutionException;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.DependencyFilter;

/**
 * Finds a module's {@link Sources}.
 *
 * <p>Maven's own resolution fails on a sibling module that is not compiled yet, as none is during
 * {@code mvn generate-sources}. So siblings are left out of it and read from their sources, which
 * are also never stale.
 */
final class ProjectSources {
  private static final Set<String> COMPILE_SCOPES = Set.of("compile", "provided", "system");
  private static final Set<String> OUR_LIBRARIES = Set.of("dynaloom-core", "dynaloom-runtime");

  private final MavenSession session;
  private final ProjectDependenciesResolver resolver;
  private final Map<String, MavenProject> modules = new HashMap<>();
  private final Set<MavenProject> siblings = new LinkedHashSet<>();
  private final Set<Path> classPath = new LinkedHashSet<>();

  ProjectSources(MavenSession session, ProjectDependenciesResolver resolver) {
    this.session = session;
    this.resolver = resolver;
    session
        .getProjects()
        .forEach(
            module ->
                modules.put(
                    module.getGroupId() + ":" + module.getArtifactId() + ":" + module.getVersion(),
                    module));
  }

  /** Returns the project's sources, without the {@code generated} folder, which is our output. */
  Sources find(MavenProject project, Path generated, String pluginVersion) {
    checkRuntime(addDependencies(project), pluginVersion);
    return new Sources(
        roots(project).stream().filter(root -> !root.equals(generated)).toList(),
        siblings.stream().flatMap(sibling -> roots(sibling).stream()).toList(),
        List.copyOf(classPath),
        encoding(project));
  }

  private List<Artifact> addDependencies(MavenProject project) {
    List<Artifact> all = new ArrayList<>();
    DependencyFilter external =
        (node, parents) -> {
          Dependency dependency = node.getDependency();
          if (dependency == null || !COMPILE_SCOPES.contains(dependency.getScope())) {
            return false;
          }
          all.add(dependency.getArtifact());
          return !modules.containsKey(id(dependency.getArtifact()));
        };
    try {
      var request =
          new DefaultDependencyResolutionRequest(project, session.getRepositorySession())
              .setResolutionFilter(external);
      resolver.resolve(request).getResolvedDependencies().stream()
          .map(Dependency::getArtifact)
          .filter(artifact -> artifact.getExtension().equals("jar"))
          .forEach(artifact -> classPath.add(artifact.getFile().toPath()));
    } catch (DependencyResolutionException e) {
      throw BuildFailure.of(
          BuildProblem.UNRESOLVED_DEPENDENCIES,
          project.getArtifactId(),
          String.valueOf(e.getMessage()));
    }
    for (Artifact artifact : all) {
      MavenProject sibling = modules.get(id(artifact));
      if (sibling != null && siblings.add(sibling)) {
        // For the classes that have no Java source, and the sibling's provided dependencies.
        classPath.add(Path.of(sibling.getBuild().getOutputDirectory()));
        addDependencies(sibling);
      }
    }
    return all;
  }

  private static void checkRuntime(List<Artifact> dependencies, String pluginVersion) {
    List<Artifact> ours =
        dependencies.stream()
            .filter(
                artifact ->
                    artifact.getGroupId().equals("dev.dynaloom")
                        && OUR_LIBRARIES.contains(artifact.getArtifactId()))
            .toList();
    if (ours.stream().noneMatch(artifact -> artifact.getArtifactId().equals("dynaloom-runtime"))) {
      throw BuildFailure.of(BuildProblem.NO_RUNTIME, pluginVersion);
    }
    for (Artifact artifact : ours) {
      if (!artifact.getBaseVersion().equals(pluginVersion)) {
        throw BuildFailure.of(
            BuildProblem.VERSION_MISMATCH,
            pluginVersion,
            artifact.getArtifactId(),
            artifact.getBaseVersion());
      }
    }
  }

  static Charset encoding(MavenProject project) {
    String name =
        project
            .getProperties()
            .getProperty("project.build.sourceEncoding", StandardCharsets.UTF_8.name());
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw BuildFailure.of(
          BuildProblem.BAD_PARAMETER,
          "project.build.sourceEncoding is '"
              + name
              + "', which is not an encoding that Java knows.");
    }
  }

  static List<Path> roots(MavenProject project) {
    return project.getCompileSourceRoots().stream()
        .map(root -> Path.of(root).normalize())
        .distinct()
        .toList();
  }

  private static String id(Artifact artifact) {
    return artifact.getGroupId() + ":" + artifact.getArtifactId() + ":" + artifact.getBaseVersion();
  }
}
