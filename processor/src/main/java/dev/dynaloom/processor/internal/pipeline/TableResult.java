package dev.dynaloom.processor.internal.pipeline;

import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The outcome for one {@code @Table}.
 *
 * @param root the qualified name of the annotated interface
 * @param design null if the table could not be planned. It is there despite errors from the prover
 *     or the lock, so that a report can show them, but then has no sources and no new lock.
 */
public record TableResult(
    String root, @Nullable Design design, List<Diagnostic> diagnostics, List<Diagnostic> notes) {
  public TableResult {
    notes = List.copyOf(notes);
    diagnostics = List.copyOf(diagnostics);
  }

  public boolean failed() {
    return diagnostics.stream().anyMatch(Diagnostic::isError);
  }
}
