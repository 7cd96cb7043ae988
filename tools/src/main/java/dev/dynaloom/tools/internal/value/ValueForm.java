package dev.dynaloom.tools.internal.value;

import dev.dynaloom.internal.layout.AttributeForm;
import dev.dynaloom.internal.layout.AttributeType;
import java.util.List;

final class ValueForm implements AttributeForm<Value> {
  @Override
  public String text(Value value) {
    if (value instanceof Value.Sized sized) {
      return text(sized.shape());
    }
    return value instanceof Value.Simple simple ? simple.text() : "";
  }

  @Override
  public Value scalar(AttributeType type, String text) {
    return new Value.Simple(type, text);
  }

  @Override
  public Value list(List<Value> elements) {
    return new Value.ListOf(List.copyOf(elements));
  }

  @Override
  public int size(Value value) {
    return value.size();
  }
}
