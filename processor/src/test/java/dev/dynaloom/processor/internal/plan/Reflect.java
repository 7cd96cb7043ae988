package dev.dynaloom.processor.internal.plan;

import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Calls generated code, which a test cannot name because it does not exist until the test runs. */
final class Reflect {
  private Reflect() {}

  /** Calls the method of that name that accepts the arguments; a static one if given a class. */
  static Object call(Object target, String name, Object... arguments) {
    Class<?> type = target instanceof Class<?> named ? named : target.getClass();
    for (Method method : type.getMethods()) {
      if (method.getName().equals(name)
          && Modifier.isStatic(method.getModifiers()) == (target instanceof Class)
          && accepts(method.getParameterTypes(), arguments)) {
        method.setAccessible(true);
        return unwrapping(() -> method.invoke(target, arguments));
      }
    }
    throw new AssertionError(type + " has no method " + name + Arrays.toString(arguments));
  }

  /** Makes a record, asking for each component in turn. */
  static Object record(Class<?> type, Function<RecordComponent, Object> values) {
    RecordComponent[] components = type.getRecordComponents();
    Object[] arguments = Stream.of(components).map(values).toArray();
    return unwrapping(
        () -> {
          Constructor<?> canonical =
              type.getDeclaredConstructor(
                  Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
          canonical.setAccessible(true);
          return canonical.newInstance(arguments);
        });
  }

  private static boolean accepts(Class<?>[] parameters, Object[] arguments) {
    return parameters.length == arguments.length
        && IntStream.range(0, parameters.length)
            .allMatch(
                i ->
                    MethodType.methodType(parameters[i])
                        .wrap()
                        .returnType()
                        .isInstance(arguments[i]));
  }

  private interface Action {
    Object run() throws ReflectiveOperationException;
  }

  private static Object unwrapping(Action action) {
    try {
      return action.run();
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
