package dev.dynaloom.testsupport;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;

final class EngineInvocations implements TestTemplateInvocationContextProvider {
  private static final ExtensionContext.Namespace NAMESPACE =
      ExtensionContext.Namespace.create(Engine.class);

  static Engine engineOf(ExtensionContext context) {
    return context.getStore(NAMESPACE).getOrDefault(Engine.class, Engine.class, Engine.MOTO);
  }

  @Override
  public boolean supportsTestTemplate(ExtensionContext context) {
    return true;
  }

  @Override
  public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(
      ExtensionContext context) {
    return Stream.of(Engine.values()).filter(Engine::enabled).map(Invocation::new);
  }

  private record Invocation(Engine engine) implements TestTemplateInvocationContext {
    @Override
    public String getDisplayName(int index) {
      return engine.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public List<Extension> getAdditionalExtensions() {
      BeforeEachCallback choose = context -> context.getStore(NAMESPACE).put(Engine.class, engine);
      return List.of(choose);
    }
  }
}
