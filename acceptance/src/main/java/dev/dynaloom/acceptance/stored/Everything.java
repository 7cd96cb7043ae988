package dev.dynaloom.acceptance.stored;

import dev.dynaloom.Entity;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.net.URL;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.core.SdkNumber;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbBean;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbConvertedBy;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbIgnoreNulls;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbPartitionKey;

/** A bean with each type that the Enhanced Client converts by default. */
@Entity
@DynamoDbBean
public class Everything {
  private String id;
  private String someString;
  private CharSequence someCharSequence;
  private StringBuilder someStringBuilder;
  private StringBuffer someStringBuffer;
  private Character someCharacter;
  private Boolean someBoolean;
  private AtomicBoolean someAtomicBoolean;
  private Byte someByte;
  private Short someShort;
  private Integer someInteger;
  private Long someLong;
  private AtomicInteger someAtomicInteger;
  private AtomicLong someAtomicLong;
  private BigInteger someBigInteger;
  private Float someFloat;
  private Double someDouble;
  private BigDecimal someBigDecimal;
  private SdkNumber someSdkNumber;
  private UUID someUuid;
  private ByteBuffer someByteBuffer;
  private SdkBytes someSdkBytes;
  private Instant someInstant;
  private LocalDate someLocalDate;
  private LocalTime someLocalTime;
  private LocalDateTime someLocalDateTime;
  private OffsetDateTime someOffsetDateTime;
  private ZonedDateTime someZonedDateTime;
  private Duration someDuration;
  private Period somePeriod;
  private MonthDay someMonthDay;
  private ZoneId someZoneId;
  private ZoneOffset someZoneOffset;
  private URI someUri;
  private URL someUrl;
  private Locale someLocale;
  private OptionalInt someOptionalInt;
  private OptionalLong someOptionalLong;
  private OptionalDouble someOptionalDouble;
  private char[] chars;
  private byte[] bytes;
  private int count;
  private boolean flag;
  private Size size;
  private Tone tone;
  private List<String> texts;
  private List<OptionalInt> scores;
  private List<Spot> spots;
  private Set<Instant> moments;
  private Set<Duration> lengths;
  private Set<SdkBytes> hashes;
  private Collection<String> tags;
  private Map<String, String> notes;
  private Map<Double, LocalTime> byDouble;
  private Map<Duration, Spot> byDuration;
  private Map<Instant, List<Long>> byInstant;
  private Spot spot;
  private Spot sparseSpot;
  private Instant converted;

  @DynamoDbPartitionKey
  public String getId() {
    return id;
  }

  public void setId(String id) {
    this.id = id;
  }

  public String getSomeString() {
    return someString;
  }

  public void setSomeString(String someString) {
    this.someString = someString;
  }

  public CharSequence getSomeCharSequence() {
    return someCharSequence;
  }

  public void setSomeCharSequence(CharSequence someCharSequence) {
    this.someCharSequence = someCharSequence;
  }

  public StringBuilder getSomeStringBuilder() {
    return someStringBuilder;
  }

  public void setSomeStringBuilder(StringBuilder someStringBuilder) {
    this.someStringBuilder = someStringBuilder;
  }

  public StringBuffer getSomeStringBuffer() {
    return someStringBuffer;
  }

  public void setSomeStringBuffer(StringBuffer someStringBuffer) {
    this.someStringBuffer = someStringBuffer;
  }

  public Character getSomeCharacter() {
    return someCharacter;
  }

  public void setSomeCharacter(Character someCharacter) {
    this.someCharacter = someCharacter;
  }

  public Boolean getSomeBoolean() {
    return someBoolean;
  }

  public void setSomeBoolean(Boolean someBoolean) {
    this.someBoolean = someBoolean;
  }

  public AtomicBoolean getSomeAtomicBoolean() {
    return someAtomicBoolean;
  }

  public void setSomeAtomicBoolean(AtomicBoolean someAtomicBoolean) {
    this.someAtomicBoolean = someAtomicBoolean;
  }

  public Byte getSomeByte() {
    return someByte;
  }

  public void setSomeByte(Byte someByte) {
    this.someByte = someByte;
  }

  public Short getSomeShort() {
    return someShort;
  }

  public void setSomeShort(Short someShort) {
    this.someShort = someShort;
  }

  public Integer getSomeInteger() {
    return someInteger;
  }

  public void setSomeInteger(Integer someInteger) {
    this.someInteger = someInteger;
  }

  public Long getSomeLong() {
    return someLong;
  }

  public void setSomeLong(Long someLong) {
    this.someLong = someLong;
  }

  public AtomicInteger getSomeAtomicInteger() {
    return someAtomicInteger;
  }

  public void setSomeAtomicInteger(AtomicInteger someAtomicInteger) {
    this.someAtomicInteger = someAtomicInteger;
  }

  public AtomicLong getSomeAtomicLong() {
    return someAtomicLong;
  }

  public void setSomeAtomicLong(AtomicLong someAtomicLong) {
    this.someAtomicLong = someAtomicLong;
  }

  public BigInteger getSomeBigInteger() {
    return someBigInteger;
  }

  public void setSomeBigInteger(BigInteger someBigInteger) {
    this.someBigInteger = someBigInteger;
  }

  public Float getSomeFloat() {
    return someFloat;
  }

  public void setSomeFloat(Float someFloat) {
    this.someFloat = someFloat;
  }

  public Double getSomeDouble() {
    return someDouble;
  }

  public void setSomeDouble(Double someDouble) {
    this.someDouble = someDouble;
  }

  public BigDecimal getSomeBigDecimal() {
    return someBigDecimal;
  }

  public void setSomeBigDecimal(BigDecimal someBigDecimal) {
    this.someBigDecimal = someBigDecimal;
  }

  public SdkNumber getSomeSdkNumber() {
    return someSdkNumber;
  }

  public void setSomeSdkNumber(SdkNumber someSdkNumber) {
    this.someSdkNumber = someSdkNumber;
  }

  public UUID getSomeUuid() {
    return someUuid;
  }

  public void setSomeUuid(UUID someUuid) {
    this.someUuid = someUuid;
  }

  public ByteBuffer getSomeByteBuffer() {
    return someByteBuffer;
  }

  public void setSomeByteBuffer(ByteBuffer someByteBuffer) {
    this.someByteBuffer = someByteBuffer;
  }

  public SdkBytes getSomeSdkBytes() {
    return someSdkBytes;
  }

  public void setSomeSdkBytes(SdkBytes someSdkBytes) {
    this.someSdkBytes = someSdkBytes;
  }

  public Instant getSomeInstant() {
    return someInstant;
  }

  public void setSomeInstant(Instant someInstant) {
    this.someInstant = someInstant;
  }

  public LocalDate getSomeLocalDate() {
    return someLocalDate;
  }

  public void setSomeLocalDate(LocalDate someLocalDate) {
    this.someLocalDate = someLocalDate;
  }

  public LocalTime getSomeLocalTime() {
    return someLocalTime;
  }

  public void setSomeLocalTime(LocalTime someLocalTime) {
    this.someLocalTime = someLocalTime;
  }

  public LocalDateTime getSomeLocalDateTime() {
    return someLocalDateTime;
  }

  public void setSomeLocalDateTime(LocalDateTime someLocalDateTime) {
    this.someLocalDateTime = someLocalDateTime;
  }

  public OffsetDateTime getSomeOffsetDateTime() {
    return someOffsetDateTime;
  }

  public void setSomeOffsetDateTime(OffsetDateTime someOffsetDateTime) {
    this.someOffsetDateTime = someOffsetDateTime;
  }

  public ZonedDateTime getSomeZonedDateTime() {
    return someZonedDateTime;
  }

  public void setSomeZonedDateTime(ZonedDateTime someZonedDateTime) {
    this.someZonedDateTime = someZonedDateTime;
  }

  public Duration getSomeDuration() {
    return someDuration;
  }

  public void setSomeDuration(Duration someDuration) {
    this.someDuration = someDuration;
  }

  public Period getSomePeriod() {
    return somePeriod;
  }

  public void setSomePeriod(Period somePeriod) {
    this.somePeriod = somePeriod;
  }

  public MonthDay getSomeMonthDay() {
    return someMonthDay;
  }

  public void setSomeMonthDay(MonthDay someMonthDay) {
    this.someMonthDay = someMonthDay;
  }

  public ZoneId getSomeZoneId() {
    return someZoneId;
  }

  public void setSomeZoneId(ZoneId someZoneId) {
    this.someZoneId = someZoneId;
  }

  public ZoneOffset getSomeZoneOffset() {
    return someZoneOffset;
  }

  public void setSomeZoneOffset(ZoneOffset someZoneOffset) {
    this.someZoneOffset = someZoneOffset;
  }

  public URI getSomeUri() {
    return someUri;
  }

  public void setSomeUri(URI someUri) {
    this.someUri = someUri;
  }

  public URL getSomeUrl() {
    return someUrl;
  }

  public void setSomeUrl(URL someUrl) {
    this.someUrl = someUrl;
  }

  public Locale getSomeLocale() {
    return someLocale;
  }

  public void setSomeLocale(Locale someLocale) {
    this.someLocale = someLocale;
  }

  public OptionalInt getSomeOptionalInt() {
    return someOptionalInt;
  }

  public void setSomeOptionalInt(OptionalInt someOptionalInt) {
    this.someOptionalInt = someOptionalInt;
  }

  public OptionalLong getSomeOptionalLong() {
    return someOptionalLong;
  }

  public void setSomeOptionalLong(OptionalLong someOptionalLong) {
    this.someOptionalLong = someOptionalLong;
  }

  public OptionalDouble getSomeOptionalDouble() {
    return someOptionalDouble;
  }

  public void setSomeOptionalDouble(OptionalDouble someOptionalDouble) {
    this.someOptionalDouble = someOptionalDouble;
  }

  public char[] getChars() {
    return chars;
  }

  public void setChars(char[] chars) {
    this.chars = chars;
  }

  public byte[] getBytes() {
    return bytes;
  }

  public void setBytes(byte[] bytes) {
    this.bytes = bytes;
  }

  public int getCount() {
    return count;
  }

  public void setCount(int count) {
    this.count = count;
  }

  public boolean getFlag() {
    return flag;
  }

  public void setFlag(boolean flag) {
    this.flag = flag;
  }

  public Size getSize() {
    return size;
  }

  public void setSize(Size size) {
    this.size = size;
  }

  public Tone getTone() {
    return tone;
  }

  public void setTone(Tone tone) {
    this.tone = tone;
  }

  public List<String> getTexts() {
    return texts;
  }

  public void setTexts(List<String> texts) {
    this.texts = texts;
  }

  public List<OptionalInt> getScores() {
    return scores;
  }

  public void setScores(List<OptionalInt> scores) {
    this.scores = scores;
  }

  public List<Spot> getSpots() {
    return spots;
  }

  public void setSpots(List<Spot> spots) {
    this.spots = spots;
  }

  public Set<Instant> getMoments() {
    return moments;
  }

  public void setMoments(Set<Instant> moments) {
    this.moments = moments;
  }

  public Set<Duration> getLengths() {
    return lengths;
  }

  public void setLengths(Set<Duration> lengths) {
    this.lengths = lengths;
  }

  public Set<SdkBytes> getHashes() {
    return hashes;
  }

  public void setHashes(Set<SdkBytes> hashes) {
    this.hashes = hashes;
  }

  public Collection<String> getTags() {
    return tags;
  }

  public void setTags(Collection<String> tags) {
    this.tags = tags;
  }

  public Map<String, String> getNotes() {
    return notes;
  }

  public void setNotes(Map<String, String> notes) {
    this.notes = notes;
  }

  public Map<Double, LocalTime> getByDouble() {
    return byDouble;
  }

  public void setByDouble(Map<Double, LocalTime> byDouble) {
    this.byDouble = byDouble;
  }

  public Map<Duration, Spot> getByDuration() {
    return byDuration;
  }

  public void setByDuration(Map<Duration, Spot> byDuration) {
    this.byDuration = byDuration;
  }

  public Map<Instant, List<Long>> getByInstant() {
    return byInstant;
  }

  public void setByInstant(Map<Instant, List<Long>> byInstant) {
    this.byInstant = byInstant;
  }

  public Spot getSpot() {
    return spot;
  }

  public void setSpot(Spot spot) {
    this.spot = spot;
  }

  @DynamoDbIgnoreNulls
  public Spot getSparseSpot() {
    return sparseSpot;
  }

  public void setSparseSpot(Spot sparseSpot) {
    this.sparseSpot = sparseSpot;
  }

  @DynamoDbConvertedBy(EpochMillis.class)
  public Instant getConverted() {
    return converted;
  }

  public void setConverted(Instant converted) {
    this.converted = converted;
  }

  public enum Size {
    SMALL,
    LARGE
  }

  public enum Tone {
    LIGHT,
    DARK;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
