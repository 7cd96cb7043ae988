package dev.dynaloom.acceptance.mixed;

import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Calls generated code that does not exist until the test runs, and makes its results plain. */
final class Reflect {
  private Reflect() {}

  /** Calls a method, a static one if given a class, and waits for a future that it returns. */
  static Object call(Object target, String name, Object... arguments) {
    Class<?> type = target instanceof Class<?> named ? named : target.getClass();
    for (Method method : type.getMethods()) {
      if (method.getName().equals(name) && accepts(method, arguments)) {
        method.setAccessible(true);
        try {
          Object result = method.invoke(target, arguments);
          return result instanceof CompletableFuture<?> future ? future.join() : result;
        } catch (InvocationTargetException | CompletionException e) {
          if (e.getCause() instanceof Error error) {
            throw error;
          }
          throw e.getCause() instanceof RuntimeException cause
              ? cause
              : new IllegalStateException(e);
        } catch (IllegalAccessException e) {
          throw new IllegalStateException(e);
        }
      }
    }
    throw new AssertionError(type + " has no method " + name + Arrays.toString(arguments));
  }

  static Class<?> load(ClassLoader classes, String name) {
    try {
      return classes.loadClass(name);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Calls the one constructor of a class. */
  static Object construct(Class<?> type, List<Object> components) {
    Constructor<?> canonical = type.getDeclaredConstructors()[0];
    canonical.setAccessible(true);
    try {
      return canonical.newInstance(components.toArray());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A result in the form that {@link Shape} describes. */
  static Object plain(Object result) {
    if (result instanceof Optional<?> optional) {
      return plain(optional.stream().toList());
    }
    if (result instanceof Set<?> members) {
      return members.stream().sorted().toList();
    }
    if (result instanceof Collection<?> elements) {
      return elements.stream().map(Reflect::plain).toList();
    }
    Map<String, Object> entries = new TreeMap<>();
    if (result instanceof Map<?, ?> map) {
      map.forEach((key, value) -> entries.put((String) key, plain(value)));
      return entries;
    }
    if (!(result instanceof Record)) {
      return result instanceof Enum<?> constant ? constant.name() : result;
    }
    for (RecordComponent component : result.getClass().getRecordComponents()) {
      entries.compute(component.getName(), (name, none) -> plain(call(result, name)));
    }
    if (Stream.of(result.getClass().getInterfaces()).anyMatch(Class::isSealed)) {
      entries.put(Sealed.VARIANT, result.getClass().getSimpleName());
    }
    return entries;
  }

  private static boolean accepts(Method method, Object[] arguments) {
    MethodType boxed = MethodType.methodType(void.class, method.getParameterTypes()).wrap();
    return boxed.parameterCount() == arguments.length
        && IntStream.range(0, arguments.length)
            .allMatch(i -> arguments[i] == null || boxed.parameterType(i).isInstance(arguments[i]));
  }
}
