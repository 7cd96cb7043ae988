package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.List;
import javax.lang.model.element.Modifier;

/** One method of a generated interface, together with its implementation. */
record ApiMethod(
    String name,
    CodeBlock javadoc,
    List<ParameterSpec> parameters,
    TypeName returns,
    CodeBlock body) {
  MethodSpec declaration() {
    return MethodSpec.methodBuilder(name)
        .addJavadoc(javadoc)
        .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
        .addParameters(parameters)
        .returns(returns)
        .build();
  }

  MethodSpec implementation() {
    return Code.override(name, Modifier.PUBLIC, returns)
        .addParameters(parameters)
        .addCode(body)
        .build();
  }
}
