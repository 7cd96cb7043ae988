package dev.dynaloom.processor.internal.lock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.processor.Models;
import dev.dynaloom.processor.internal.plan.Plans;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimestampLockTest {
  private static final String MODEL =
      "@Table(name = \"site\", entities = Page.class) interface Site {} @Entity record Page(@Id long id NEW) {}";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "@CreatedAt @Nullable Instant at | caution: | older code creates and changes values without setting it",
        "@UpdatedAt @Default(\"0\") long at | caution: | No backfill dates them",
        "@UpdatedAt Instant at | breaking: | Give it a @Default, or make it optional"
      })
  void aNewTimestampIsNeverCalledSafe(String field, String impact, String words) {
    String lock = Plans.of(MODEL.replace("NEW", "")).lock().text();

    LockUpdate update = Plans.of(Models.read(MODEL.replace("NEW", ", " + field)), lock).lock();

    assertThat(update.changes()).singleElement().asString().startsWith(impact).contains(words);
  }
}
