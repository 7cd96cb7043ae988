package dev.dynaloom.processor;

import static dev.dynaloom.processor.Workspace.DYNALOOM;
import static dev.dynaloom.processor.Workspace.LOMBOK;
import static dev.dynaloom.processor.Workspace.Tool.JAVAC;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.processor.Workspace.Build;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.TableModel;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.enhanced.dynamodb.mapper.BeanTableSchemaParams;
import software.amazon.awssdk.enhanced.dynamodb.mapper.ImmutableTableSchemaParams;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbBean;

/** Beans have the properties that the Enhanced Client finds in them, however they are compiled. */
class BeansTest {
  private static final String IMPORTS =
      "import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.*;\n";

  private static final String WRITTEN =
      IMPORTS
          + """
          public class Beans {
            public static final Object LOOKUP = java.lang.invoke.MethodHandles.lookup();
            public static class Base {
              @DynamoDbAttribute("lost") public String getOverridden() { return ""; }
              public void setOverridden(String v) {}
              public String getChainedAbove() { return ""; }
              public Base setChainedAbove(String v) { return this; }
              @DynamoDbAttribute("kept") public String getInherited() { return ""; }
              public void setInherited(String v) {}
            }
            @Entity @DynamoDbBean public static class Odd extends Base {
              public String onlyAField;
              private transient String fleeting;
              @DynamoDbPartitionKey public String getURL() { return ""; } public void setURL(String v) {}
              @Override public String getOverridden() { return ""; }
              public String getFleeting() { return fleeting; } public void setFleeting(String v) {}
              public String geteMail() { return ""; } public void seteMail(String v) {}
              public boolean isDefault() { return true; } public void setDefault(boolean v) {}
              public Boolean isBoxed() { return true; } public void setBoxed(Boolean v) {}
              @DynamoDbAttribute("by_is") public boolean isBoth() { return true; }
              public boolean getBoth() { return true; } public void setBoth(boolean v) {}
              public String get2fa() { return ""; } public void set2fa(String v) {}
              public String getChained() { return ""; } public Odd setChained(String v) { return this; }
              public String getA() { return ""; } @DynamoDbAttribute("on_setter") public void setA(String v) {}
              public String getB() { return ""; } @DynamoDbIgnore public void setB(String v) {}
              @java.beans.Transient public String getC() { return ""; } public void setC(String v) {}
              public String getComputed() { return ""; }
              public String getHidden() { return ""; } void setHidden(String v) {}
              public long getMismatched() { return 0; } public void setMismatched(String v) {}
              public long getOverloaded() { return 0; } public void setOverloaded(String v) {} public void setOverloaded(long v) {}
              public String fluent() { return ""; } public void fluent(String v) {}
              public Frozen getFrozen() { return null; } public void setFrozen(Frozen v) {}
            }
            @DynamoDbImmutable(builder = Frozen.Builder.class) public static class Frozen {
              public String getURL() { return ""; }
              public Boolean isBoxed() { return true; }
              public String island() { return ""; }
              @DynamoDbIgnore public String computed() { return ""; }
              public Builder toBuilder() { return builder(); }
              public static Builder builder() { return new Builder(); }
              public static class Builder {
                private Builder() {}
                public Builder setURL(String v) { return this; }
                public void boxed(Boolean v) {}
                @DynamoDbAttribute("on_builder") public Builder island(String v) { return this; }
                public Frozen build() { return new Frozen(); }
              }
            }
          }
          """;

  private static final String WITH_LOMBOK =
      IMPORTS
          + """
          import lombok.*;
          public class Beans {
            public static final Object LOOKUP = java.lang.invoke.MethodHandles.lookup();
            static final String INDEX = "by-size";
            @Entity @Data @DynamoDbBean public static class Odd {
              @Getter(onMethod_ = {@DynamoDbPartitionKey, @DynamoDbAttribute("the_" + "id")}) private String id;
              @Getter(onMethod = @__({@DynamoDbSecondaryPartitionKey(indexNames = INDEX)})) private int size;
              @Setter(onMethod_ = @DynamoDbIgnore) private String ignored;
              @Getter(AccessLevel.PACKAGE) private String hidden;
              private boolean isOpen;
              private String eMail;
              private transient String fleeting;
              private Frozen frozen;
              private Child child;
              private Made made;
            }
            @Value @Builder @DynamoDbImmutable(builder = Frozen.FrozenBuilder.class) public static class Frozen {
              @Getter(onMethod_ = @DynamoDbAttribute(Beans.INDEX)) String name;
              @Builder.Default int count = 4;
            }
            @Getter @lombok.experimental.SuperBuilder public static class Parent { private final String a; }
            @Getter @lombok.experimental.SuperBuilder public static class Child extends Parent { private final int b; }
            @Value(staticConstructor = "of") public static class Made { int a; int b; }
          }
          """;

  private static final String ROOT =
      "@Table(name = \"abc\", enhancedClient = true, entities = Beans.Odd.class) interface Root {}";

  @TempDir Path folder;

  @Test
  void writtenAccessorsMakeTheSameAttributes() throws Exception {
    Build build =
        new Workspace(folder)
            .compile(JAVAC, List.of(DYNALOOM), List.of(), WRITTEN, ROOT)
            .successful();

    assertSameAttributes(build, Models.read(WRITTEN, ROOT));
  }

  @Test
  void lombokMayRunBeforeUsAfterUsOrNotAtAll() throws Exception {
    Workspace workspace = new Workspace(folder);
    Build first =
        workspace
            .compile(JAVAC, List.of(LOMBOK, DYNALOOM), List.of(), WITH_LOMBOK, ROOT)
            .successful();
    Build last =
        workspace
            .compile(JAVAC, List.of(DYNALOOM, LOMBOK), List.of(), WITH_LOMBOK, ROOT)
            .successful();
    Build wrapped =
        workspace
            .compile(JAVAC, List.of(Wrapped.class.getName(), LOMBOK), List.of(), WITH_LOMBOK, ROOT)
            .successful();
    assertThat(wrapped.log()).doesNotContain("last round");
    Build never = workspace.processOnly(List.of(), WITH_LOMBOK, ROOT);
    Build compiled =
        workspace
            .compile(
                JAVAC,
                List.of(DYNALOOM),
                List.of(
                    workspace.compile(JAVAC, List.of(LOMBOK), List.of(), WITH_LOMBOK).classes()),
                ROOT)
            .successful();

    assertThat(List.of(last, never))
        .allSatisfy(
            other -> assertThat(other.generated()).as(other.log()).isEqualTo(first.generated()));
    // These two see no source text, and so no initializer.
    assertThat(wrapped.generated()).isEqualTo(compiled.generated());
    assertThat(wrapped.generated().get("OddMapping.java"))
        .isEqualTo(first.generated().get("OddMapping.java"));
    assertThat(first.generated().get("RootCodecs.java")).contains("withDefault(\"4\")");
    assertThat(first.generated().get("abc.lock.yaml")).contains("by-size");
    for (String name : attributes(first, "Frozen")) {
      assertThat(first.generated().get("RootCodecs.java")).contains('"' + name + '"');
    }
    assertThat(first.generated().get("OddMapping.java"))
        .contains("\"the_id\"", "\"open\"", "\"EMail\"", "\"fleeting\"")
        .doesNotContain("ignored", "hidden");
  }

  @Test
  void aConstantInitializerIsTheDefaultAndAComputedOneIsNone() {
    String source =
        IMPORTS
            + """
            public class Beans {
              static final int SHARD = 5;
              @Entity @lombok.Data @DynamoDbBean public static class Odd {
                @Id private String id;
                private int shard = SHARD;
                private double below = -1.5;
                private boolean open = true;
                private int plain;
                private long now = System.currentTimeMillis();
                private long later;
                public Odd() { this.later = System.nanoTime(); }
              }
            }
            """;

    assertThat(Models.read(source, ROOT).items().get(0).fields())
        .map(field -> field + " " + field.presence() + " " + field.defaultValue())
        .containsExactly(
            "below REQUIRED -1.5",
            "id REQUIRED null",
            "later NULLABLE null",
            "now NULLABLE null",
            "open REQUIRED true",
            "plain REQUIRED 0",
            "shard REQUIRED 5");
  }

  @Test
  void aRetypedPropertyNeedsAnAttributeOfItsOwn() {
    String bean =
        IMPORTS
            + """
            public class Beans {
              @Entity %1$s @DynamoDbBean public static class Odd {
                @DynamoDbPartitionKey public String getId() { return ""; } public void setId(String v) {}
                %3$s public %2$s getPrice() { return null; } public void setPrice(%2$s v) {}
              }
              record Now(@Nullable BigDecimal price) {}
              record Before(@Nullable Integer price) {}
              public static class Cents implements Converter<Now, Before> {
                public Before toStored(Now now) { return null; }
                public Now fromStored(Before before) { return null; }
              }
            }
            """;
    String upgraded = "@UpgradedBy(Cents.class)";

    assertThat(messages(bean.formatted("", "Integer", ""))).isEmpty();
    assertThat(messages(bean.formatted(upgraded, "BigDecimal", "")))
        .singleElement()
        .asString()
        .contains("DL136", "@DynamoDbAttribute(\"price_v2\")");
    assertThat(messages(bean.formatted(upgraded, "BigDecimal", "@DynamoDbAttribute(\"price_v2\")")))
        .noneMatch(message -> message.contains("DL1"));
    assertThat(folder.resolve("abc.lock.yaml")).content().contains("price_v2");
  }

  private List<String> messages(String bean) {
    return Builds.ours(
            Builds.javac(folder, "-proc:only", "-Adynaloom.lock=accept")
                .compile(Models.files(bean, ROOT)))
        .stream()
        .map(Builds::text)
        .toList();
  }

  @Test
  void aBuilderIsTakenBeforeAFactoryThatMayChangeItsArguments() {
    String source =
        """
        @Entity @lombok.Getter @lombok.Builder @lombok.AllArgsConstructor(access = lombok.AccessLevel.PRIVATE)
        class User {
          @Id private final String id;
          private final String password;
          static User create(String id, String password) { return new User(id, "hash of " + password); }
        }
        """;

    assertThat(
            Models.read(Cases.withRoot(source))
                .items()
                .get(0)
                .structure()
                .construction()
                .start()
                .method())
        .isEqualTo("builder");
  }

  /** Gradle wraps the compiler, which hides the source text. */
  public static final class Wrapped extends AbstractProcessor {
    private final Processor inner = new DynaloomProcessor();

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
      inner.init(
          (ProcessingEnvironment)
              Proxy.newProxyInstance(
                  getClass().getClassLoader(),
                  new Class<?>[] {ProcessingEnvironment.class},
                  (proxy, method, arguments) -> method.invoke(environment, arguments)));
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return inner.getSupportedAnnotationTypes();
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return inner.getSupportedSourceVersion();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      inner.process(annotations, round);
      return false;
    }
  }

  private static void assertSameAttributes(Build build, TableModel model) throws Exception {
    assertThat(model.items().get(0).fields())
        .map(Field::attribute)
        .containsExactlyInAnyOrderElementsOf(attributes(build, "Odd"));
    assertThat(model.structures().get(0).fields())
        .map(Field::attribute)
        .containsExactlyInAnyOrderElementsOf(attributes(build, "Frozen"));
  }

  private static List<String> attributes(Build build, String bean) throws Exception {
    URL[] classes = {build.classes().toUri().toURL()};
    try (var loader = new URLClassLoader(classes, BeansTest.class.getClassLoader())) {
      return schema(loader.loadClass("test.Beans$" + bean)).attributeNames();
    }
  }

  /** The library makes lambdas, which need a lookup from the bean's own class loader. */
  private static <T> TableSchema<T> schema(Class<T> bean) throws ReflectiveOperationException {
    var lookup = (MethodHandles.Lookup) bean.getEnclosingClass().getField("LOOKUP").get(null);
    return bean.isAnnotationPresent(DynamoDbBean.class)
        ? TableSchema.fromBean(BeanTableSchemaParams.builder(bean).lookup(lookup).build())
        : TableSchema.fromImmutableClass(
            ImmutableTableSchemaParams.builder(bean).lookup(lookup).build());
  }
}
