package dev.dynaloom.acceptance.wide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.dynaloom.acceptance.wide.Wide.Histogram;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.OnBothEngines;
import dev.dynaloom.testsupport.Sandbox;
import java.lang.reflect.Method;
import java.util.stream.IntStream;

@EngineTest
class WideTest {
  private static final int BUCKETS = 50;

  @OnBothEngines
  void oneUpdateAddsToAnyNumberOfFields(Sandbox sandbox) throws ReflectiveOperationException {
    WideTable db = WideTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    db.histogram().create(filledWith(1));

    Histogram updated = db.histogram().update(HistogramKey.of(1), WideTest::addOneToEach);

    assertThat(updated).isEqualTo(filledWith(2));
  }

  private static HistogramChanges addOneToEach(HistogramChanges update) {
    for (Method method : HistogramChanges.class.getMethods()) {
      if (method.getName().startsWith("add")) {
        assertDoesNotThrow(() -> method.invoke(update, 1));
      }
    }
    return update;
  }

  private static Histogram filledWith(int count) throws ReflectiveOperationException {
    Object[] fields = IntStream.rangeClosed(0, BUCKETS).mapToObj(i -> i == 0 ? 1 : count).toArray();
    return (Histogram) Histogram.class.getDeclaredConstructors()[0].newInstance(fields);
  }
}
