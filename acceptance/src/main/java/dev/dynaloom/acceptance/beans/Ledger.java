package dev.dynaloom.acceptance.beans;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Entity;
import dev.dynaloom.History;
import dev.dynaloom.Keys;
import dev.dynaloom.Table;
import software.amazon.awssdk.enhanced.dynamodb.extensions.annotations.DynamoDbVersionAttribute;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbAttribute;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbBean;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbPartitionKey;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbSecondaryPartitionKey;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbSortKey;

/** Three types in one table, whose beans make their keys by hand. */
@Table(
    name = "ledger",
    enhancedClient = true,
    typeAttribute = "type",
    entities = {Ledger.Payer.class, Ledger.Charge.class, Ledger.Remark.class})
public interface Ledger {
  @DynamoDbBean
  class Keyed {
    private String pk;
    private String sk;
    private String type;

    @DynamoDbPartitionKey
    @DynamoDbAttribute("PK")
    public String getPk() {
      return pk;
    }

    public void setPk(String pk) {
      this.pk = pk;
    }

    @DynamoDbSortKey
    @DynamoDbAttribute("SK")
    public String getSk() {
      return sk;
    }

    public void setSk(String sk) {
      this.sk = sk;
    }

    public String getType() {
      return type;
    }

    public void setType(String type) {
      this.type = type;
    }
  }

  @Entity(type = "payer")
  @Keys(partition = "PAYER#{payerId}", sort = "PROFILE")
  @History
  @DynamoDbBean
  class Payer extends Keyed {
    private String payerId;
    private Long version;

    public String getPayerId() {
      return payerId;
    }

    public void setPayerId(String payerId) {
      this.payerId = payerId;
    }

    @DynamoDbVersionAttribute
    public Long getVersion() {
      return version;
    }

    public void setVersion(Long version) {
      this.version = version;
    }
  }

  /** Without a version, its keys are all that a write adds to it. */
  @Entity(type = "remark")
  @Keys(partition = "PAYER#{payerId}", sort = "REMARK")
  @DynamoDbBean
  class Remark extends Keyed {
    private String payerId;

    public String getPayerId() {
      return payerId;
    }

    public void setPayerId(String payerId) {
      this.payerId = payerId;
    }
  }

  @Entity(type = "charge")
  @Keys(partition = "PAYER#{payerId}", sort = "CHARGE#{number:0000}")
  @Keys(index = "GSI1", partition = "STATE#{state}")
  @AccessPattern(name = "inState", by = "state")
  @DynamoDbBean
  class Charge extends Keyed {
    private String payerId;
    private int number;
    private String state;
    private String stateKey;
    private Long version;

    public String getPayerId() {
      return payerId;
    }

    public void setPayerId(String payerId) {
      this.payerId = payerId;
    }

    public int getNumber() {
      return number;
    }

    public void setNumber(int number) {
      this.number = number;
    }

    public String getState() {
      return state;
    }

    public void setState(String state) {
      this.state = state;
    }

    @DynamoDbSecondaryPartitionKey(indexNames = "GSI1")
    public String getStateKey() {
      return stateKey;
    }

    public void setStateKey(String stateKey) {
      this.stateKey = stateKey;
    }

    @DynamoDbVersionAttribute(startAt = 100, incrementBy = 10)
    public Long getVersion() {
      return version;
    }

    public void setVersion(Long version) {
      this.version = version;
    }
  }
}
