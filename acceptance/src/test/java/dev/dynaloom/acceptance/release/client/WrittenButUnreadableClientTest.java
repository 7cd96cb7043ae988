package dev.dynaloom.acceptance.release.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.UnreadableItemException;
import org.junit.jupiter.api.Test;

class WrittenButUnreadableClientTest {
  @Test
  void aCallerCanTellAFailedReadFromAWriteThatSucceeded() {
    assertThat(new UnreadableItemException("read").wasWritten()).isFalse();
    assertThat(new UnreadableItemException("update", null, true).wasWritten()).isTrue();
  }
}
