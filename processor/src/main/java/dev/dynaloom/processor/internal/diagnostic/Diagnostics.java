package dev.dynaloom.processor.internal.diagnostic;

import dev.dynaloom.processor.internal.model.Location;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Collects diagnostics, so that one run reports them all. Repeats are kept once. */
public final class Diagnostics {
  private final Set<Diagnostic> found = new LinkedHashSet<>();
  private final Set<Diagnostic> notes = new LinkedHashSet<>();
  private final boolean warningsAsErrors;
  private final Remedies remedies;

  public Diagnostics() {
    this(false);
  }

  public Diagnostics(boolean warningsAsErrors) {
    this(warningsAsErrors, Remedies.COMPILER_OPTIONS);
  }

  public Diagnostics(boolean warningsAsErrors, Remedies remedies) {
    this.warningsAsErrors = warningsAsErrors;
    this.remedies = remedies;
  }

  /** Reports a problem, unless it is a warning that is suppressed at {@code location}. */
  public void report(Problem problem, Location location, Object... arguments) {
    add(Diagnostic.of(remedies, problem, location, arguments));
  }

  /** Adds a diagnostic, unless it is a warning that is suppressed where it stands. */
  public void add(Diagnostic diagnostic) {
    if (!diagnostic.isError() && diagnostic.location().suppressed().contains(diagnostic.code())) {
      return;
    }
    if (diagnostic.severity() == Severity.NOTE) {
      notes.add(diagnostic);
    } else {
      found.add(warningsAsErrors ? diagnostic.asError() : diagnostic);
    }
  }

  public boolean hasErrors() {
    return found.stream().anyMatch(Diagnostic::isError);
  }

  /** The errors and warnings so far, in the order they were found. */
  public List<Diagnostic> all() {
    return List.copyOf(found);
  }

  /** {@link #all} and then the notes. */
  public List<Diagnostic> withNotes() {
    return Stream.concat(found.stream(), notes.stream()).toList();
  }

  public List<Diagnostic> notes() {
    return List.copyOf(notes);
  }
}
