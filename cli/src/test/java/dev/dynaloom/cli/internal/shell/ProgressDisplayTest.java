package dev.dynaloom.cli.internal.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.TableJobProgress;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressDisplayTest {
  @Test
  void aLogGetsALineEveryTenSeconds() {
    assertThat(shown(false, 4000))
        .isEqualTo(
            "Scan\n  25%, 1,000 seen, 10 changed, 100/s\n  50%, 2,000 seen, 20 changed, 100/s\n");
  }

  @Test
  void aTerminalGetsABarThatClaimsNoShareItDoesNotKnow() {
    assertThat(shown(true, 4000))
        .endsWith("\r\033[K[##########----------] 50%, 2,000 seen, 20 changed, 100/s");
    assertThat(shown(true, 0)).contains("###").doesNotContain("%");
    assertThat(shown(true, 1000)).endsWith("] 2,000 seen, 20 changed, 100/s");
  }

  private static String shown(boolean isTerminal, double rowsInTable) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            new Surroundings(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                err,
                isTerminal,
                ClassLoader.getSystemClassLoader(),
                Path.of("")));
    AtomicLong nanos = new AtomicLong();
    ProgressDisplay display = new ProgressDisplay(terminal, rows -> rows / rowsInTable, nanos::get);
    for (long second = 0; second <= 20; second++) {
      nanos.set(TimeUnit.SECONDS.toNanos(second));
      display.accept(new TableJobProgress("Scan", 100 * second, second));
    }
    return err.toString(UTF_8);
  }
}
