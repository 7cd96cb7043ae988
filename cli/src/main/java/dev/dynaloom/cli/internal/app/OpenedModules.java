package dev.dynaloom.cli.internal.app;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;

/**
 * Loads the application's named modules again as plain classes. Generated code is package-private,
 * and nobody should have to open a package for it.
 */
final class OpenedModules extends ClassLoader {
  private final Map<String, Module> byPackage = new HashMap<>();

  OpenedModules(ClassLoader parent) {
    super(parent);
    for (Module module : ModuleLayer.boot().modules()) {
      if (module.getDescriptor().requires().stream()
          .anyMatch(needed -> needed.name().startsWith("dev.dynaloom"))) {
        module.getPackages().forEach(name -> byPackage.put(name, module));
      }
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    Module module = byPackage.get(name.substring(0, Math.max(0, name.lastIndexOf('.'))));
    if (module == null) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : define(module, name);
    }
  }

  private Class<?> define(Module module, String name) throws ClassNotFoundException {
    try (InputStream file = module.getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (file == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] bytes = file.readAllBytes();
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
