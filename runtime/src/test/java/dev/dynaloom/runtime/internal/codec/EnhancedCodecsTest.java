package dev.dynaloom.runtime.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.internal.layout.When;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class EnhancedCodecsTest {
  private enum State {
    OPEN;

    @Override
    public String toString() {
      return "open";
    }
  }

  private record Note(String text, AttributeValue raw) {}

  private static class NoteCodec extends StructureCodec<Note> {
    private static final StoredField<String> TEXT =
        StoredField.of("text", Codecs.STRING).optional();
    private static final StoredField<AttributeValue> RAW =
        StoredField.of("raw", Adapters.RAW).optional();

    NoteCodec() {
      super(Note.class);
    }

    @Override
    protected List<StoredField<?>> fields() {
      return List.of(TEXT, RAW);
    }

    @Override
    protected void write(Note value, AttributeMap item) {
      TEXT.writeNullable(item, value.text());
      RAW.writeNullable(item, value.raw());
    }

    @Override
    protected Note read(Map<String, AttributeValue> item) {
      return new Note(TEXT.readNullable(item), RAW.readNullable(item));
    }
  }

  /** As a bean whose text has an initial value. */
  private static final class InitialisedNoteCodec extends NoteCodec {
    @Override
    protected Note read(Map<String, AttributeValue> item) {
      Note note = super.read(item);
      return note.text() == null ? new Note("new", note.raw()) : note;
    }

    @Override
    protected boolean leavesAbsent() {
      return true;
    }
  }

  @Test
  void toAConditionTheInitialValueOfANestedBeanIsAbsent() {
    Codec<Note> codec = new PaddedCodec<>(new InitialisedNoteCodec());
    AttributeValue lacking = AttributeValue.fromM(Map.of());
    ReadTests tests = new ReadTests(codec, Path.of("note"));
    Predicate<Note> matches =
        note -> {
          AttributeValue wanted = codec.encode(note, 0);
          Expr.Leaf equal = new Expr.Compare(Path.of("note"), When.Operator.EQ, wanted);
          return tests.anyOf(equal, List.of(wanted)).holds(lacking);
        };

    assertThat(codec.decode(lacking).text()).isEqualTo("new");
    assertThat(matches).accepts(new Note(null, null)).rejects(new Note("new", null));
  }

  @Test
  void whatAReorderedListHoldsIsNotTakenForAnInitialValue() {
    Codec<List<Note>> codec =
        ConvertedCodec.of(
            new ListCodec<>(new InitialisedNoteCodec(), false),
            notes -> notes.stream().sorted(Comparator.comparing(Note::text)).toList(),
            notes -> notes,
            true);
    AttributeValue lacking = AttributeValue.fromM(Map.of());
    AttributeValue gate = AttributeValue.fromM(Map.of("text", fromS("gate")));

    assertThat(codec.rereadBare(AttributeValue.fromL(List.of(lacking, gate))).l())
        .containsExactly(lacking, gate);
  }

  @Test
  void whatASetterTurnsIntoNullIsAbsent() {
    Codec<Note> codec =
        new NoteCodec() {
          @Override
          protected Note read(Map<String, AttributeValue> item) {
            Note note = super.read(item);
            return " ".equals(note.text()) ? new Note(null, note.raw()) : note;
          }

          @Override
          protected boolean leavesAbsent() {
            return true;
          }
        };

    assertThat(codec.rereadBare(AttributeValue.fromM(Map.of("text", fromS(" ")))).m()).isEmpty();
  }

  @Test
  void aDefaultNamesAConstantOrItsText() {
    Codec<State> codec = EnhancedCodecs.enumOf(State.values());

    assertThat(List.of(codec.literal("OPEN"), codec.literal("open"))).containsOnly(fromS("open"));
    assertThatThrownBy(() -> codec.literal("shut"))
        .hasMessage("The @Default \"shut\" is none of [open]");
  }

  @Test
  void theEntriesOfAMapThatHoldsNullAreMapsAndListsStill() {
    var field =
        StoredField.of(
            "x",
            Codecs.mapOf(
                Codecs.STRING,
                Codecs.orNull(
                    Codecs.mapOf(Codecs.STRING, Codecs.orNull(Codecs.listOf(Codecs.STRING))))));

    Expr contains =
        Expr.of(FieldOperands.list(Place.entry(Place.entry(field, "a"), "b")).contains("c"));

    assertThat(contains.test(Map.of("x", field.encode(Map.of("a", Map.of("b", List.of("c")))))))
        .isTrue();
    assertThat(contains.test(Map.of("x", fromM(Map.of("a", AttributeValues.NULL))))).isFalse();
  }

  @Test
  void anAbsentRawAttributeIsNotPadded() {
    Codec<Note> codec = EnhancedCodecs.padded(new NoteCodec());

    assertThat(codec.encode(new Note(null, null), 0))
        .isEqualTo(fromM(Map.of("text", AttributeValues.NULL)));
  }

  @Test
  void aNullElementDoesNotHideTheUnknownEntriesOfTheRecordThatWasThere() {
    Codec<List<Note>> codec = Codecs.listOf(Codecs.orNull(new NoteCodec()));
    List<Expr> conditions = new ArrayList<>();

    codec.requireNoUnknown(
        Path.of("x"), codec.encode(Arrays.asList(null, new Note("a", null)), 0), conditions);

    Expr all = Expr.allOf(conditions);
    assertThat(
            all.test(
                Map.of(
                    "x", fromL(List.of(fromM(Map.of("text", fromS("a"), "newer", fromS("b"))))))))
        .isFalse();
    assertThat(all.test(Map.of("x", fromL(List.of(fromM(Map.of("text", fromS("a")))))))).isTrue();
  }
}
