package dev.dynaloom.processor.internal.pipeline;

import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.Table;
import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.StoredNames;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.read.Locations;
import dev.dynaloom.processor.internal.read.ModelReader;
import dev.dynaloom.processor.internal.read.Unlisted;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Compiles each table in the first round in which all its names resolve, since another processor
 * may generate some of them. Only names are kept between rounds: elements go stale.
 */
public final class Rounds {

  private static final int FRAMES_SHOWN = 8;

  private final ProcessingEnvironment environment;
  private final PackageClasses neighbours;
  private final Set<String> waiting = new TreeSet<>();
  private final Map<String, String> rootsByTable = new HashMap<>();
  private final Set<Diagnostic> printed = new HashSet<>();

  public Rounds(ProcessingEnvironment environment) {
    this.environment = environment;
    this.neighbours = new PackageClasses(environment.getElementUtils());
  }

  /** The build on whose behalf the tables are compiled. */
  public interface Host {
    /** Returns the settings for a root, or empty to leave it alone. */
    Optional<Settings> settingsFor(TypeElement root, Diagnostics diagnostics);

    /** Takes a table's result. What it reports is printed with the result's own diagnostics. */
    void accept(TypeElement root, TableResult result, Diagnostics diagnostics);
  }

  public void run(RoundEnvironment round, Host host) {
    Set<TypeElement> marked =
        ElementFilter.typesIn(
            round.getElementsAnnotatedWithAny(Set.of(Table.class, Entity.class, Edge.class)));
    ElementFilter.typesIn(round.getElementsAnnotatedWith(Table.class))
        .forEach(root -> waiting.add(root.getQualifiedName().toString()));
    ElementFilter.typesIn(round.getRootElements())
        .forEach(type -> neighbours.add(type.getQualifiedName().toString()));
    Locations locations = new Locations(environment);
    for (String name : List.copyOf(waiting)) {
      TypeElement root = environment.getElementUtils().getTypeElement(name);
      Attempt attempt = new Attempt(root, marked, locations, round.processingOver());
      if (attempt.finish(host)) {
        waiting.remove(name);
      }
    }
  }

  /** One root in one round. */
  private final class Attempt {
    private final TypeElement root;
    private final Set<TypeElement> marked;
    private final Locations locations;
    private final boolean last;

    Attempt(TypeElement root, Set<TypeElement> marked, Locations locations, boolean last) {
      this.root = root;
      this.marked = marked;
      this.locations = locations;
      this.last = last;
    }

    /** Returns false if the root must wait for another round. */
    boolean finish(Host host) {
      Diagnostics fromHost = new Diagnostics();
      Settings settings = host.settingsFor(root, fromHost).orElse(null);
      if (settings != null) {
        Diagnostics diagnostics = new Diagnostics(settings.warningsAsErrors(), settings.remedies());
        Optional<Design> design = compile(settings, diagnostics);
        if (!last && ModelReader.isIncomplete(diagnostics)) {
          return false;
        }
        design.ifPresent(made -> made.sources().keySet().forEach(neighbours::add));
        print(diagnostics);
        host.accept(
            root,
            new TableResult(
                root.getQualifiedName().toString(),
                design.orElse(null),
                diagnostics.all(),
                diagnostics.notes()),
            fromHost);
      }
      print(fromHost);
      return true;
    }

    private Optional<Design> compile(Settings settings, Diagnostics diagnostics) {
      try {
        TableModel model = ModelReader.read(root, environment, locations, diagnostics).orElse(null);
        if (model == null) {
          return Optional.empty();
        }
        StoredNames names =
            diagnostics.hasErrors() ? StoredNames.NONE : Pipeline.storedNames(model, settings);
        if (!names.equals(StoredNames.NONE)) {
          model = ModelReader.read(root, environment, locations, diagnostics, names).orElseThrow();
        }
        Unlisted.report(root, marked, environment, locations, diagnostics);
        checkOnlyRoot(model, diagnostics);
        return Pipeline.compile(model, neighbours.of(root), settings, diagnostics);
      } catch (IOException e) {
        diagnostics.report(
            PipelineProblem.FILE_FAILED, locations.ofRoot(root), "read the lock file", e);
      } catch (RuntimeException | StackOverflowError | AssertionError e) {
        String frames =
            Arrays.stream(e.getStackTrace())
                .limit(FRAMES_SHOWN)
                .map(frame -> "\n  at " + frame)
                .collect(Collectors.joining());
        diagnostics.report(PipelineProblem.CRASHED, locations.ofRoot(root), e + frames);
      }
      return Optional.empty();
    }

    private void checkOnlyRoot(TableModel model, Diagnostics diagnostics) {
      String name = model.root().qualifiedName();
      // Without case, as some file systems have it.
      String first =
          rootsByTable.computeIfAbsent(model.name().toLowerCase(Locale.ROOT), table -> name);
      if (!first.equals(name)) {
        diagnostics.report(PipelineProblem.SAME_TABLE, model.location(), first, name, model.name());
      }
    }

    private void print(Diagnostics diagnostics) {
      // Two tables can share an entity, and so its faults.
      locations.print(
          Stream.concat(diagnostics.notes().stream(), diagnostics.all().stream())
              .filter(printed::add)
              .toList(),
          root);
    }
  }
}
