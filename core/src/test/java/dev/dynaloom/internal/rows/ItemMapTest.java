package dev.dynaloom.internal.rows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ItemMapTest {

  @Property(seed = "1", tries = 200)
  void behavesAsALinkedHashMap(@ForAll List<Byte> steps) {
    Map<String, Byte> expected = new LinkedHashMap<>();
    ItemMap<Byte> actual = new ItemMap<>(0);
    for (Byte step : steps) {
      String name = "name" + (step & 7);
      assertThat(step < 0 ? actual.remove(name) : actual.put(name, step))
          .isEqualTo(step < 0 ? expected.remove(name) : expected.put(name, step));
    }

    assertThat(ItemMap.copyOf(actual, 1))
        .containsExactlyEntriesOf(expected)
        .isEqualTo(ItemMap.copyOf(expected, 0));
  }
}
