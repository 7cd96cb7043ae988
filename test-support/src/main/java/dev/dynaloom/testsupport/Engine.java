package dev.dynaloom.testsupport;

import dev.dynaloom.testkit.internal.Connection;
import dev.dynaloom.testkit.internal.DefaultEngine;
import dev.dynaloom.testkit.internal.Installation;
import dev.dynaloom.testkit.internal.Installation.Recipe;
import dev.dynaloom.testkit.internal.Once;
import dev.dynaloom.testkit.internal.Server;
import java.nio.file.Path;
import java.util.List;

/** The servers that tests run against. */
public enum Engine {
  /** The testkit's engine: moto, unless a property names another endpoint. */
  MOTO,
  /** A second opinion, without transactions, streams, TTL or new indexes. It needs Node.js. */
  DYNALITE;

  private static final Once<Connection> DYNALITE_CONNECTION = new Once<>(Engine::startDynalite);

  /** Whether this build runs tests on the engine. */
  public boolean enabled() {
    return this == MOTO || Boolean.getBoolean("dynaloom.outsideTools");
  }

  Connection connection() {
    return this == MOTO ? DefaultEngine.connection() : DYNALITE_CONNECTION.get();
  }

  private static Connection startDynalite() {
    Path home = Installation.folder("dynalite-4.0.0");
    List<String> npm =
        List.of(
            "npm", "install", "--ignore-scripts", "--prefix", home.toString(), "dynalite@4.0.0");
    Installation.ensure(
        home, List.of(new Recipe(List.of(npm))), "Install Node.js 20 or later, with npm.");
    return Connection.local(
        Server.start("node", Engine.class, "serve-dynalite.cjs", home.toString()));
  }
}
