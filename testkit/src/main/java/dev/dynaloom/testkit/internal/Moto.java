package dev.dynaloom.testkit.internal;

import dev.dynaloom.testkit.internal.Installation.Recipe;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The moto server, from conda-forge or else from PyPI. */
final class Moto {
  private static final String VERSION = "5.1.22";
  private static final boolean WINDOWS = System.getProperty("os.name", "").startsWith("Windows");

  private Moto() {}

  static URI start() {
    Path home = Installation.folder("moto-" + VERSION);
    Installation.ensure(
        home,
        List.of(withMicromamba(home), withPip(home)),
        "Install micromamba, or Python 3.9 or later with its venv module, and run the tests again; or set -D"
            + DefaultEngine.ENDPOINT
            + " to the URL of a running engine.");
    // On Windows, conda and venv put the interpreter in different places.
    Path condaOnWindows = home.resolve("python.exe");
    Path python = Files.exists(condaOnWindows) ? condaOnWindows : python(home);
    return Server.start(python.toString(), Moto.class, "serve_moto.py");
  }

  private static Recipe withMicromamba(Path home) {
    return new Recipe(
        List.of(
            List.of(
                "micromamba",
                "create",
                "--yes",
                "--prefix",
                home.toString(),
                "--override-channels",
                "--channel",
                "conda-forge",
                "moto=" + VERSION,
                "python=3.12")));
  }

  private static Recipe withPip(Path home) {
    return new Recipe(
        List.of(
            List.of(WINDOWS ? "python" : "python3", "-m", "venv", home.toString()),
            List.of(python(home).toString(), "-m", "pip", "install", "moto[server]==" + VERSION)));
  }

  private static Path python(Path home) {
    return home.resolve(WINDOWS ? "Scripts/python.exe" : "bin/python");
  }
}
