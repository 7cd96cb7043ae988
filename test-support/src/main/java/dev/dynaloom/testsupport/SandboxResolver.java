package dev.dynaloom.testsupport;

import dev.dynaloom.testkit.internal.ScopedResolver;
import org.junit.jupiter.api.extension.ExtensionContext;

final class SandboxResolver extends ScopedResolver<Sandbox> {
  SandboxResolver() {
    super(Sandbox.class);
  }

  @Override
  protected Sandbox open(ExtensionContext context) {
    return Sandbox.open(EngineInvocations.engineOf(context));
  }
}
