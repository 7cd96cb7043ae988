package dev.dynaloom.acceptance.release.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.UnreadableItemException;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class UnreadableHandlerClientTest {
  @Test
  void aHandlerIsOptionalAndOutlivesOtherChanges() {
    Consumer<UnreadableItemException> handler = row -> {};

    assertThat(TableOptions.defaults().unreadableHandler()).isEmpty();
    assertThat(
            TableOptions.defaults()
                .withUnreadableHandler(handler)
                .withParallelism(1)
                .unreadableHandler())
        .containsSame(handler);
  }
}
