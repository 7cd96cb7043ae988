package dev.dynaloom.acceptance.mixed;

import dev.dynaloom.runtime.AuditReport;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** One build at work on a table, through its blocking or its asynchronous API. */
record Release(Build build, Object table) {
  static Release open(
      Build build, Sandbox sandbox, Interceptor interceptor, Clock clock, boolean async) {
    Object options = Reflect.call(build.toolchain().own(TableOptions.class), "defaults");
    options = Reflect.call(options, "withTableName", sandbox.name());
    options = Reflect.call(options, "withRetries", 10, Duration.ZERO);
    options = Reflect.call(options, "withClock", clock);
    // One request at a time, so that a seed repeats.
    options = Reflect.call(options, "withParallelism", 1);
    return new Release(
        build,
        async
            ? Reflect.call(
                build.load("RootAsyncTable"), "on", sandbox.asyncClient(interceptor), options)
            : Reflect.call(build.load("RootTable"), "on", sandbox.client(interceptor), options));
  }

  Model model() {
    return build.model();
  }

  int revision() {
    return model().revision();
  }

  /** Calls a method of a type's store. */
  Object call(String type, String method, Object... arguments) {
    return Reflect.call(storeOf(table, type), method, arguments);
  }

  void transact(String type, String method, Object... arguments) {
    Consumer<Object> actions = tx -> Reflect.call(storeOf(tx, type), method, arguments);
    Reflect.call(table, "transaction", actions);
  }

  Object javaKey(Key key) {
    return Reflect.call(build.load(key.type() + "Key"), "of", key.id().toArray());
  }

  Object javaValue(Type type, Map<String, Object> value) {
    return type.struct().toJava(value, build);
  }

  List<TableDifference> verify() {
    return ((List<?>) Reflect.call(table, "verify"))
        .stream().map(TableDifference.class::cast).toList();
  }

  List<Finding> findingsOf(String auditOrRepair) {
    return ((AuditReport) Reflect.call(table, auditOrRepair)).findings();
  }

  private static Object storeOf(Object owner, String type) {
    return Reflect.call(owner, Character.toLowerCase(type.charAt(0)) + type.substring(1));
  }
}
