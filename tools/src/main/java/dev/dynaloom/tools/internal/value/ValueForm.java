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
  public List<Value> members(Value value) {
    if (value instanceof Value.Sized sized) {
      return members(sized.shape());
    }
    if (value instanceof Value.SetOf set) {
      return List.copyOf(set.members());
    }
    return value instanceof Value.ListOf list ? list.elements() : List.of();
  }

  @Override
  public int size(Value value) {
    return value.size();
  }
}
