package dev.dynaloom.processor.internal.pipeline;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * The compiler for a caller that runs javac itself, as the Maven plugin does. It prints diagnostics
 * through javac, writes no file, and keeps its results as values.
 */
public final class CollectingProcessor extends AbstractProcessor implements Rounds.Host {
  private final Settings settings;
  private final List<TableResult> results = new ArrayList<>();
  private @Nullable Rounds rounds;

  public CollectingProcessor(Settings settings) {
    this.settings = settings;
  }

  /**
   * A result for each table, or empty if javac never ran this processor, as after a syntax error.
   */
  public Optional<List<TableResult>> results() {
    return rounds == null ? Optional.empty() : Optional.of(List.copyOf(results));
  }

  /** Everything, so that sources without any table still count as a run. */
  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of("*");
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (rounds == null) {
      rounds = new Rounds(processingEnv);
    }
    rounds.run(round, this);
    return false;
  }

  @Override
  public Optional<Settings> settingsFor(TypeElement root, Diagnostics diagnostics) {
    return Optional.of(settings);
  }

  @Override
  public void accept(TypeElement root, TableResult result, Diagnostics diagnostics) {
    results.add(result);
  }
}
