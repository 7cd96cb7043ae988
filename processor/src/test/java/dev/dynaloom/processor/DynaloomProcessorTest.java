package dev.dynaloom.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.processor.internal.pipeline.CollectingProcessor;
import dev.dynaloom.processor.internal.pipeline.Settings;
import dev.dynaloom.processor.internal.pipeline.TableResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DynaloomProcessorTest {
  private static final String MODEL =
      Cases.withRoot("@Entity record Item(@Id long id, String title) {}");
  private static final String RENAMED = MODEL.replace("title", "heading");
  private static final String WARNED =
      Cases.withRoot(
          """
      @Entity @AccessPattern(name = "p", by = "email") record A(@Id long id, @Restricted(to = "boss") String email) {}
      """);

  @TempDir Path folder;

  private Compilation process(String source, String... options) {
    return Builds.javac(
            folder,
            Stream.concat(Stream.of("-proc:only"), Stream.of(options)).toArray(String[]::new))
        .compile(Models.files(source));
  }

  private Path lock() {
    return folder.resolve("abc.lock.yaml");
  }

  @Test
  void refusesToRunWithoutAFolderThatExists() {
    Compilation bare =
        Compiler.javac().withProcessors(new DynaloomProcessor()).compile(Models.files(MODEL));
    assertThat(Builds.codes(bare)).containsExactly("DL170");
    assertThat(Builds.codes(Builds.javac(folder.resolve("missing")).compile(Models.files(MODEL))))
        .containsExactly("DL171");
    assertThat(Builds.codes(process(MODEL, "-Adynaloom.lock=yes", "-Adynaloom.warningsAsErrors=1")))
        .containsExactly("DL171", "DL171");
  }

  @Test
  void runsWhereJavacKeepsNoLineNumbers() {
    assertThat(process(MODEL, "-g:none").errors()).isEmpty();
    assertThat(Builds.codes(process(RENAMED, "-g:none"))).isNotEmpty();
  }

  @Test
  void aBreakingChangeLeavesTheLockAloneUntilItIsAccepted() throws IOException {
    assertThat(process(MODEL).errors()).isEmpty();
    String first = Files.readString(lock());

    assertThat(Builds.codes(process(RENAMED)))
        .isNotEmpty()
        .allMatch(code -> code.startsWith("DL4"));
    assertThat(lock()).hasContent(first);

    Compilation accepted = process(RENAMED, "-Adynaloom.lock=accept");
    assertThat(accepted.errors()).isEmpty();
    assertThat(accepted.notes()).anyMatch(note -> note.getMessage(null).contains(".heading"));
    assertThat(Files.readString(lock())).contains("heading");
    assertThat(process(RENAMED, "-Adynaloom.lock=validate").errors()).isEmpty();
  }

  @Test
  void validatingNeverWrites() {
    assertThat(Builds.codes(process(MODEL, "-Adynaloom.lock=validate"))).containsExactly("DL404");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void anUnreadableLockIsAnErrorAndIsKept() throws IOException {
    byte[] utf16 = "format: 1".getBytes(StandardCharsets.UTF_16);
    Files.write(lock(), utf16);
    assertThat(Builds.ours(process(MODEL)))
        .map(Builds::text)
        .singleElement()
        .asString()
        .contains("DL172", "not UTF-8");
    assertThat(lock()).hasBinaryContent(utf16);
  }

  @Test
  void warningsCanFailTheBuildUnlessSuppressed() {
    assertThat(process(WARNED, "-Adynaloom.warningsAsErrors").errors())
        .map(Builds::text)
        .singleElement()
        .asString()
        .contains("DL162");
    assertThat(folder).isEmptyDirectory();
    assertThat(process(WARNED, "-Adynaloom.warningsAsErrors=false").errors()).isEmpty();
    assertThat(
            process(
                    WARNED.replace("interface Root", "@Suppress(\"DL162\") interface Root"),
                    "-Adynaloom.warningsAsErrors")
                .errors())
        .isEmpty();
  }

  @Test
  void anErrorCannotBeSuppressed() {
    assertThat(
            Builds.codes(
                process(Cases.withRoot("@Suppress(\"DL105\") @Entity record A(long id) {}"))))
        .containsExactly("DL105");
  }

  @Test
  void leavesAloneATableThatThePluginGenerated() throws IOException {
    List<JavaFileObject> files = new ArrayList<>(Models.files(MODEL));
    Builds.generated(process(MODEL))
        .forEach(
            (path, text) ->
                files.add(
                    JavaFileObjects.forSourceString(
                        path.replace(".java", "").replace('/', '.'), text)));

    for (Compiler compiler :
        List.of(Compiler.javac().withProcessors(new DynaloomProcessor()), Builds.javac(folder))) {
      Compilation again = compiler.compile(files);
      assertThat(again.errors()).isEmpty();
      assertThat(again.generatedSourceFiles()).isEmpty();
    }
  }

  @Test
  void waitsForTypesThatAnotherProcessorGenerates() {
    Compilation compilation =
        Compiler.javac()
            .withProcessors(new Latecomer(), new DynaloomProcessor())
            .withOptions("-Adynaloom.dir=" + folder)
            .compile(
                Models.files(
                    """
        @Table(name = "abc", entities = {A.class, Late.class}) interface Root {}
        @Entity record A(@Id long id, List<Late> late) {}
        """));
    assertThat(compilation.errors()).isEmpty();
    assertThat(compilation.generatedSourceFile("test.LateKey")).isPresent();
  }

  @Test
  void findsTheLineOfAFieldWhenABuildToolHidesJavac() {
    Processor wrapped = new Wrapped(new DynaloomProcessor());
    Compilation compilation =
        Compiler.javac()
            .withProcessors(wrapped)
            .withOptions("-Adynaloom.dir=" + folder)
            .compile(
                Models.files(Cases.withRoot("@Entity record A(@Id long id,\n Currency date) {}")));
    assertThat(Builds.ours(compilation))
        .singleElement()
        .satisfies(found -> assertThat(found.getLineNumber()).isEqualTo(2));
  }

  @Test
  void aCrashInAStageBecomesADiagnostic() {
    Settings.Locks broken =
        table -> {
          throw new IllegalStateException("planted");
        };
    CollectingProcessor processor =
        new CollectingProcessor(new Settings(broken, LockUpdate.Mode.GENERATE, false));
    Compilation compilation =
        Compiler.javac().withProcessors(processor).compile(Models.files(MODEL));

    assertThat(Builds.ours(compilation))
        .map(Builds::text)
        .singleElement()
        .asString()
        .contains("DL174", "planted");
    assertThat(processor.results().orElseThrow()).singleElement().matches(TableResult::failed);
  }

  @Test
  void theOutputIsTheSameUnderATurkishLocale() throws IOException {
    String source =
        Cases.withRoot(
            "@Entity @AccessPattern(name = \"index\", by = \"id2\", sortBy = \"day(it)\", when = \"info IS PRESENT\")"
                + " record Item(@Id int id, int id2, Instant it, @Unique @Nullable String info) {}");
    Map<String, String> expected = Builds.generated(process(source));
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR"));
    try {
      assertThat(Builds.generated(process(source, "-Adynaloom.lock=validate")))
          .isNotEmpty()
          .isEqualTo(expected);
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void isRegisteredForJavacAndAsIsolatingForGradle() throws IOException {
    assertThat(
            ServiceLoader.load(Processor.class).stream().map(provider -> provider.type().getName()))
        .contains(Workspace.DYNALOOM);
    assertThat(
            Files.readAllLines(
                Path.of("src/main/resources/META-INF/gradle/incremental.annotation.processors")))
        .containsExactly(Workspace.DYNALOOM + ",isolating");
  }

  /** Hands a processor a proxy of javac's environment, as Gradle does. */
  private static final class Wrapped extends AbstractProcessor {
    private final Processor inner;

    Wrapped(Processor inner) {
      this.inner = inner;
    }

    @Override
    public synchronized void init(ProcessingEnvironment real) {
      super.init(real);
      inner.init(
          (ProcessingEnvironment)
              Proxy.newProxyInstance(
                  getClass().getClassLoader(),
                  new Class<?>[] {ProcessingEnvironment.class},
                  (proxy, method, arguments) -> method.invoke(real, arguments)));
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return inner.getSupportedAnnotationTypes();
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return inner.getSupportedSourceVersion();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      inner.process(annotations, round);
      return false;
    }
  }

  private static final class Latecomer extends AbstractProcessor {
    private boolean done;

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
      if (!done) {
        done = true;
        try (Writer out = processingEnv.getFiler().createSourceFile("test.Late").openWriter()) {
          out.write(
              "package test; @dev.dynaloom.Entity record Late(@dev.dynaloom.Id long id, String name) {}");
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }
}
