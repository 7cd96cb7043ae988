package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import java.util.concurrent.CompletableFuture;

/** The two forms of a table, which differ only in their types' names and in what they return. */
enum Flavor {
  BLOCKING("", "Blocking", "DynamoDbClient"),
  ASYNC("Async", "Async", "DynamoDbAsyncClient");

  private final String publicPrefix;
  private final String internalPrefix;
  private final String client;

  Flavor(String publicPrefix, String internalPrefix, String client) {
    this.publicPrefix = publicPrefix;
    this.internalPrefix = internalPrefix;
    this.client = client;
  }

  /** {@code Store} or {@code AsyncStore}. */
  String name(String name) {
    return publicPrefix + name;
  }

  ClassName runtime(String name) {
    return Types.runtime(name(name));
  }

  /** {@code BlockingLoop} or {@code AsyncLoop}. */
  ClassName internal(String subpackage, String name) {
    return Types.internal(subpackage, internalPrefix + name);
  }

  /** {@code BlockingQuery} or {@code FutureQuery}. */
  ClassName query(String name) {
    return Types.internal("query", (this == BLOCKING ? "Blocking" : "Future") + name);
  }

  ClassName loop() {
    return internal("op", "Loop");
  }

  /** The constructor of a table, store or view, without its body. */
  MethodSpec.Builder constructor() {
    return MethodSpec.constructorBuilder()
        .addParameter(Types.SESSION, "session")
        .addParameter(loop(), "loop");
  }

  ClassName client() {
    return ClassName.get("software.amazon.awssdk.services.dynamodb", client);
  }

  /** What a method that sends a request returns. */
  TypeName result(TypeName value) {
    return this == BLOCKING ? value : Types.generic(CompletableFuture.class, value);
  }
}
