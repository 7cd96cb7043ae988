package com.example.office;

import dev.dynaloom.*;
import java.util.Date;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@Table(
    name = "archive",
    partitionKey = "hash",
    sortKey = "",
    typeAttribute = "",
    enhancedClient = true,
    entities = Archive.Scan.class)
interface Archive {
  @Entity
  @Keys(partition = "{hash}")
  record Scan(
      @Id byte[] hash,
      AttributeValue raw,
      AttributeValue nothing,
      Map<String, Object> extras,
      List<String> notes,
      Date taken) {}
}
