package dev.dynaloom.testkit.internal;

import java.lang.reflect.Constructor;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Supplies one resource per test, or per class, and closes it afterwards.
 *
 * <p>It closes through callbacks because JUnit's versions disagree on which stored values they
 * close.
 */
public abstract class ScopedResolver<T extends AutoCloseable>
    implements ParameterResolver, AfterEachCallback, AfterAllCallback {
  private final Class<T> type;

  protected ScopedResolver(Class<T> type) {
    this.type = type;
  }

  protected abstract T open(ExtensionContext context);

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return parameter.getParameter().getType() == type;
  }

  @Override
  public T resolveParameter(ParameterContext parameter, ExtensionContext context) {
    if (parameter.getDeclaringExecutable() instanceof Constructor) {
      throw new ParameterResolutionException(
          "A constructor's "
              + type.getSimpleName()
              + " would be shared by all tests of the class. Take it in a @BeforeEach or test method instead.");
    }
    // A store also answers with its parents' values, so the key tells a test from its class.
    return store(context).getOrComputeIfAbsent(context.getUniqueId(), id -> open(context), type);
  }

  @Override
  public void afterEach(ExtensionContext context) throws Exception {
    close(context);
  }

  @Override
  public void afterAll(ExtensionContext context) throws Exception {
    close(context);
  }

  private void close(ExtensionContext context) throws Exception {
    T resource = store(context).remove(context.getUniqueId(), type);
    if (resource != null) {
      resource.close();
    }
  }

  private ExtensionContext.Store store(ExtensionContext context) {
    return context.getStore(ExtensionContext.Namespace.create(type));
  }
}
