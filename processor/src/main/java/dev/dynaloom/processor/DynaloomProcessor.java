package dev.dynaloom.processor;

import com.google.auto.service.AutoService;
import dev.dynaloom.processor.internal.pipeline.Rounds;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Generates the code of each {@link dev.dynaloom.Table} during compilation, and keeps its lock
 * file. A table whose code the Maven plugin has generated is left alone.
 *
 * <ul>
 *   <li>{@code -Adynaloom.dir=<folder>}: the existing folder of the lock files. Required.
 *   <li>{@code -Adynaloom.lock=generate|validate|accept|finish}: record safe changes in the lock,
 *       which is the default; fail on any difference; record every change; or drop the old keys and
 *       fields that the lock keeps.
 *   <li>{@code -Adynaloom.warningsAsErrors}: fail on any warning that is not suppressed.
 * </ul>
 */
@AutoService(Processor.class)
public final class DynaloomProcessor extends AbstractProcessor {
  private @Nullable Rounds rounds;

  /** Called by the compiler. */
  public DynaloomProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of("dev.dynaloom.*");
  }

  @Override
  public Set<String> getSupportedOptions() {
    return FileHost.OPTIONS;
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed, they fail builds with -Xlint:all -Werror.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (rounds == null) {
      rounds = new Rounds(processingEnv);
    }
    rounds.run(round, new FileHost(processingEnv, round));
    return true;
  }
}
