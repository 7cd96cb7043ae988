package dev.dynaloom.acceptance.release02;

import dev.dynaloom.Entity;
import dev.dynaloom.Suppress;
import dev.dynaloom.Table;
import software.amazon.awssdk.enhanced.dynamodb.extensions.annotations.DynamoDbVersionAttribute;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbAttribute;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbBean;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbPartitionKey;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbSecondaryPartitionKey;

/** Has few fields, since a client must use every member that is generated for it. */
@Table(
    name = "release-umbrellas",
    enhancedClient = true,
    binaryKeys = "tag",
    entities = Umbrellas.Umbrella.class)
@Suppress("DL208")
public interface Umbrellas {
  @Entity
  @DynamoDbBean
  @SuppressWarnings("NullAway.Init") // As in most beans, any field may be null.
  class Umbrella {
    private String code;
    private Long version;
    private byte[] tag;

    @DynamoDbPartitionKey
    @DynamoDbAttribute("umbrella_code")
    public String getCode() {
      return code;
    }

    public void setCode(String code) {
      this.code = code;
    }

    @DynamoDbSecondaryPartitionKey(indexNames = "by-tag")
    public byte[] getTag() {
      return tag;
    }

    public void setTag(byte[] tag) {
      this.tag = tag;
    }

    @DynamoDbVersionAttribute(incrementBy = 2)
    public Long getVersion() {
      return version;
    }

    public void setVersion(Long version) {
      this.version = version;
    }
  }
}
