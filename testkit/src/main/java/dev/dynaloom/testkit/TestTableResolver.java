package dev.dynaloom.testkit;

import dev.dynaloom.testkit.internal.ScopedResolver;
import org.junit.jupiter.api.extension.ExtensionContext;

final class TestTableResolver extends ScopedResolver<TestTable> {
  TestTableResolver() {
    super(TestTable.class);
  }

  @Override
  protected TestTable open(ExtensionContext context) {
    return TestTable.open();
  }
}
