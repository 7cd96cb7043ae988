package dev.dynaloom.acceptance.release.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.CallTimeoutException;
import dev.dynaloom.runtime.TableOptions;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class TimeoutClientTest {
  @Test
  void aTimeoutIsOptionalAndOutlivesOtherChanges() {
    Duration timeout = Duration.ofSeconds(2);

    assertThat(TableOptions.defaults().timeout()).isEmpty();
    assertThat(TableOptions.defaults().withTimeout(timeout).withParallelism(1).timeout())
        .contains(timeout);
    assertThatThrownBy(() -> TableOptions.defaults().withTimeout(Duration.ZERO))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("positive");
  }

  @Test
  void aMockCanThrowATimeout() {
    Throwable cause = new IllegalStateException();

    assertThat(new CallTimeoutException("m", cause)).hasMessage("m").hasCause(cause);
  }
}
