package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;

/** What a generated interface and the class that implements it hold, gathered side by side. */
final class InterfaceAndImpl {
  private final TypeSpec.Builder contract;
  private final TypeSpec.Builder implementation;

  InterfaceAndImpl(TypeSpec.Builder contract, TypeSpec.Builder implementation) {
    this.contract = contract;
    this.implementation = implementation;
  }

  void add(ApiMethod operation) {
    contract.addMethod(operation.declaration());
    implementation.addMethod(operation.implementation());
  }

  /** Nests an interface in this one, and its implementation in this implementation. */
  void nest(InterfaceAndImpl inner) {
    nestInContract(inner.contract());
    nestInImplementation(inner.implementation());
  }

  void nestInContract(TypeSpec type) {
    contract.addType(type);
  }

  void nestInImplementation(TypeSpec type) {
    implementation.addType(type);
  }

  /** Declares a method that the implementation inherits. */
  void declare(MethodSpec method) {
    contract.addMethod(method);
  }

  /** Implements a declared method that an {@link ApiMethod} cannot express. */
  void implement(MethodSpec method) {
    implementation.addMethod(method);
  }

  TypeSpec contract() {
    return contract.build();
  }

  TypeSpec implementation() {
    return implementation.build();
  }
}
