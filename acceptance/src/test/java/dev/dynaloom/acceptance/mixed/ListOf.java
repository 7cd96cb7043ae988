package dev.dynaloom.acceptance.mixed;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A list, whose elements all differ. */
record ListOf(Shape element) implements Shape {
  @Override
  public String javaType() {
    return "java.util.List<" + element.javaType() + ">";
  }

  @Override
  public String declarations() {
    return element.declarations();
  }

  @Override
  public List<Object> random(Dice dice) {
    return Stream.generate(() -> element.random(dice)).limit(1 + dice.below(2)).toList();
  }

  @Override
  public Object edit(Object seen, Dice dice) {
    List<Object> list = new ArrayList<>((List<?>) seen);
    int at = dice.below(list.size() + 1);
    if (at == list.size()) {
      list.add(dice.below(at + 1), element.random(dice));
    } else if (dice.oneIn(2)) {
      list.remove(at);
    } else {
      list.set(at, element.edit(list.get(at), dice));
    }
    return list;
  }

  @Override
  public Object view(Object stored) {
    return ((List<?>) stored).stream().map(element::view).toList();
  }

  /** An element keeps what the writer does not know only if the writer left it as it was. */
  @Override
  public Object overwrite(Object stored, Object written) {
    List<Object> list = new ArrayList<>((List<?>) written);
    for (Object old : (List<?>) stored) {
      int at = ((List<?>) written).indexOf(element.view(old));
      if (at >= 0) {
        list.set(at, old);
      }
    }
    return list;
  }

  @Override
  public Shape grow(Dice dice) {
    return new ListOf(element.grow(dice));
  }

  @Override
  public Object toJava(Object value, Build build) {
    return ((List<?>) value).stream().map(each -> element.toJava(each, build)).toList();
  }
}
